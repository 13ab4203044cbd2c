//! # 과일 장수
//!
//! - level: 1
//! - set: 연습문제
//!
//! Fill the boxes from the best apples down.

use crate::entry::*;

const BEST: RangeInclusive<i32> = 3..=9;
const BOX: RangeInclusive<i32> = 3..=10;
const APPLES: RangeInclusive<usize> = 7..=1_000_000;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<i32>) {
    let k = draw.int(BEST);
    (k, draw.int(BOX), draw.list_of(APPLES, |draw| draw.int(1..=k)))
}

fn validate(k: i32, m: i32, score: Vec<i32>) -> Validity {
    within("k", k, BEST)?;
    within("m", m, BOX)?;
    numbers_within("score", &score, APPLES, 1..=k)
}

fn solution(_k: i32, m: i32, mut score: Vec<i32>) -> i32 {
    score.sort();
    score.rchunks_exact(m as usize).map(|apples| apples[0] * m).sum()
}
