//! # 오픈채팅방
//!
//! - level: 2
//! - set: 2019 KAKAO BLIND RECRUITMENT
//!
//! Every message shows its user's last nickname. Assumed: nobody enters while already inside.

use crate::entry::*;
use std::collections::{HashMap, HashSet};

const RECORDS: RangeInclusive<usize> = 1..=100_000;
const WORD: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> Vec<String> {
    let count = draw.size(RECORDS);
    let crowd = draw.kind(&[2, count / 3 + 1, count]);
    // With the short alphabet, words differ only in their case, and nicknames repeat.
    let alphabet = draw.pick(&["aA1", ALPHANUMERIC]);
    let word = |draw: &mut Draw| draw.string_of(WORD, alphabet);
    let ids = Vec::from_iter((0..crowd).map(|_| word(draw)));
    let mut inside = HashSet::new();
    let event = |_| {
        let id = draw.pick(&ids);
        if inside.insert(id.clone()) {
            format!("Enter {id} {}", word(draw))
        } else if draw.chance(0.5) {
            format!("Change {id} {}", word(draw))
        } else {
            inside.remove(&id);
            format!("Leave {id}")
        }
    };
    (0..count).map(event).collect()
}

fn validate(record: Vec<String>) -> Validity {
    length_within("record", &record, RECORDS)?;
    let mut inside = HashSet::new();
    for line in &record {
        let words = Vec::from_iter(line.split(' '));
        each_text_within("record", &words, WORD, ALPHANUMERIC)?;
        match words[..] {
            ["Enter", id, _] => rule(inside.insert(id), "only a user who is outside may enter")?,
            ["Leave", id] => rule(inside.remove(id), "only a user who is inside may leave")?,
            ["Change", id, _] => rule(inside.contains(id), "only a user who is inside may change")?,
            _ => return Err(format!("{line:?} is no Enter, Leave or Change")),
        }
    }
    Ok(())
}

fn solution(record: Vec<String>) -> Vec<String> {
    let events = Vec::from_iter(record.iter().map(|line| Vec::from_iter(line.split(' '))));
    let named = events.iter().filter(|words| words.len() == 3);
    let nicknames: HashMap<&str, &str> = named.map(|words| (words[1], words[2])).collect();
    let message = |words: &Vec<&str>| match words[0] {
        "Enter" => Some(format!("{}님이 들어왔습니다.", nicknames[words[1]])),
        "Leave" => Some(format!("{}님이 나갔습니다.", nicknames[words[1]])),
        _ => None,
    };
    events.iter().filter_map(message).collect()
}
