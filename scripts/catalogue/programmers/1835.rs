//! # 단체사진 찍기
//!
//! - level: 2
//! - set: 2017 카카오코드 본선

use crate::entry::*;
use std::sync::LazyLock;

const WISHES: RangeInclusive<usize> = 1..=100;
const FRIENDS: &str = "ACFJMNRT";
const GAP: RangeInclusive<usize> = 0..=6;

/// Each friend's place, in every line-up.
static LINE_UPS: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| permutations(FRIENDS.len()));

fn generate(draw: &mut Draw) -> (i32, Vec<String>) {
    // Random wishes soon contradict each other, so most inputs keep to those of one line-up.
    let places = draw.permutation(FRIENDS.len());
    let is_planted = draw.kind(&[true, true, true, false]);
    let wish = |draw: &mut Draw| {
        let pair = draw.distinct(2, 0..FRIENDS.len());
        let [one, other] = [pair[0], pair[1]].map(|at| &FRIENDS[at..=at]);
        format!("{one}~{other}{}{}", draw.pick(&['=', '<', '>']), draw.int(GAP))
    };
    let is_kept = |wish: &String| !is_planted || test_for(wish)(&places);
    let data = Vec::from_iter((0..draw.size(WISHES)).map(|_| draw.until(wish, is_kept)));
    (data.len() as i32, data)
}

fn test_for(wish: &str) -> impl Fn(&[usize]) -> bool {
    let [one, other] = [0, 2].map(|at| FRIENDS.find(&wish[at..=at]).unwrap());
    let wanted = wish.as_bytes()[3].cmp(&b'=');
    let gap: usize = wish[4..].parse().unwrap();
    move |places| (places[one].abs_diff(places[other]) - 1).cmp(&gap) == wanted
}

fn validate(n: i32, data: Vec<String>) -> Validity {
    within("n", n, WISHES)?;
    length_within("data", &data, n..=n)?;
    for wish in &data {
        let [one, b'~', other, b'<'..=b'>', b'0'..=b'6'] = *wish.as_bytes() else {
            return Err(format!("{wish:?} is not a condition"));
        };
        let are_known = [one, other].iter().all(|friend| FRIENDS.as_bytes().contains(friend));
        rule(are_known && one != other, "a condition must name two different friends")?;
    }
    Ok(())
}

fn solution(n: i32, data: Vec<String>) -> i32 {
    let tests = Vec::from_iter(data[..n as usize].iter().map(|wish| test_for(wish)));
    LINE_UPS.iter().filter(|places| tests.iter().all(|test| test(places))).count() as i32
}
