//! # 인사고과
//!
//! - level: 3
//! - set: 연습문제
//!
//! Go down by the first score, and up by the second among equals. Then whoever is below the best
//! second score so far is beaten in both.

use crate::entry::*;

const STAFF: RangeInclusive<usize> = 1..=100_000;
const SCORE: RangeInclusive<i32> = 0..=100_000;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let top = if draw.is_largest() { *SCORE.end() } else { draw.pick(&[4, 12, *SCORE.end()]) };
    // Near the falling diagonal few are beaten, so a search for a better colleague never ends early.
    let spread = draw.kind(&[2, top / 3, top]);
    let count = draw.size(STAFF);
    let person = |_| {
        let attitude = draw.int(0..=top);
        vec![attitude, (top - attitude + draw.int(-spread..=spread)).clamp(0, top)]
    };
    let mut scores = Vec::from_iter((0..count).map(person));
    // Being best in one score keeps the bonus, even behind others who lose theirs.
    match draw.kind(&["unbeaten", "best in one", "any", "unbeaten"]) {
        "unbeaten" => {
            let chosen = draw.pick(&rewarded(&scores));
            scores.swap(0, chosen);
        }
        "best in one" => {
            scores[0] = vec![top, draw.int(0..=top / 4)];
            draw.shuffle(&mut scores[0]);
        }
        _ => {}
    }
    scores
}

fn rewarded(scores: &[Vec<i32>]) -> Vec<usize> {
    let mut people = Vec::from_iter(0..scores.len());
    people.sort_by_key(|&person| (-scores[person][0], scores[person][1]));
    let mut best = 0;
    people.retain(|&person| {
        best = best.max(scores[person][1]);
        best == scores[person][1]
    });
    people
}

fn validate(scores: Vec<Vec<i32>>) -> Validity {
    rectangle("scores", &scores, STAFF, 2..=2)?;
    each_within("scores", scores.iter().flatten(), SCORE)
}

fn solution(scores: Vec<Vec<i32>>) -> i32 {
    let people = rewarded(&scores);
    if !people.contains(&0) {
        return -1;
    }
    let total = |person: usize| scores[person][0] + scores[person][1];
    1 + people.into_iter().filter(|&person| total(person) > total(0)).count() as i32
}
