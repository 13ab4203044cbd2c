//! # 명예의 전당 (1)
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const PLACES: RangeInclusive<usize> = 3..=100;
const DAYS: RangeInclusive<usize> = 7..=1000;
const SCORE: RangeInclusive<i32> = 0..=2000;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    // There may be more places than days.
    let [few, any] = [draw.size(PLACES), draw.int(PLACES)];
    (draw.kind(&[few, few, any]) as i32, draw.list_of(DAYS, |draw| draw.int(SCORE)))
}

fn validate(k: i32, score: Vec<i32>) -> Validity {
    within("k", k, PLACES)?;
    numbers_within("score", &score, DAYS, SCORE)
}

fn solution(k: i32, score: Vec<i32>) -> Vec<i32> {
    let mut so_far = Vec::new();
    let announce = |points: i32| {
        so_far.push(points);
        so_far.sort();
        so_far[so_far.len().saturating_sub(k as usize)]
    };
    score.into_iter().map(announce).collect()
}
