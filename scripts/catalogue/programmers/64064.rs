//! # 불량 사용자
//!
//! - level: 3
//! - set: 2019 카카오 개발자 겨울 인턴십
//!
//! Keep the sets of users that the patterns so far can stand for.

use crate::entry::*;
use std::collections::HashSet;

const USERS: RangeInclusive<usize> = 1..=8;
const ID: RangeInclusive<usize> = 1..=8;
const SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyz0123456789";

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>) {
    let count = draw.size(USERS).max(draw.int(USERS));
    // Ids of one length and few letters fit many patterns. All stars make the most orders to try.
    let lengths = draw.kind(&[8..=8, 3..=3, 2..=3, ID, 1..=2]);
    let alphabet = draw.pick(&["ab1", "ab1", SYMBOLS]);
    let stars = draw.kind(&[1.0, 0.7, 0.4, 0.85]);
    let user_id = draw.unique(count, |draw| draw.string_of(lengths.clone(), alphabet));
    let mut banned = user_id.clone();
    draw.shuffle(&mut banned);
    banned.truncate(draw.int(1..=count));
    for id in &mut banned {
        let surely = draw.int(0..id.len());
        let mask = |(at, symbol)| if at == surely || draw.chance(stars) { '*' } else { symbol };
        *id = id.char_indices().map(mask).collect();
    }
    (user_id, banned)
}

fn validate(user_id: Vec<String>, banned_id: Vec<String>) -> Validity {
    length_within("user_id", &user_id, USERS)?;
    each_text_within("user_id", &user_id, ID, SYMBOLS)?;
    no_repeats("user_id", &user_id)?;
    length_within("banned_id", &banned_id, 1..=user_id.len())?;
    each_text_within("banned_id", &banned_id, ID, &format!("{SYMBOLS}*"))?;
    rule(banned_id.iter().all(|id| id.contains('*')), "each banned id must hold a *")?;
    rule(solution(user_id, banned_id) > 0, "each banned id must fit a user of its own")
}

fn solution(user_id: Vec<String>, banned_id: Vec<String>) -> i32 {
    let mut sets = HashSet::from([0]);
    for pattern in banned_id {
        let fits = |id: &str| {
            id.len() == pattern.len()
                && id.chars().zip(pattern.chars()).all(|(a, b)| a == b || b == '*')
        };
        let mut larger = HashSet::new();
        for user in (0..user_id.len()).filter(|&user| fits(&user_id[user])) {
            larger
                .extend(sets.iter().filter(|&set| set >> user & 1 == 0).map(|set| set | 1 << user));
        }
        sets = larger;
    }
    sets.len() as i32
}
