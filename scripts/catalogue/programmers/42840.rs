//! # 모의고사
//!
//! - level: 1
//! - set: 완전탐색

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=10_000;
const CHOICE: RangeInclusive<i32> = 1..=5;
const PATTERNS: [&[i32]; 3] =
    [&[1, 2, 3, 4, 5], &[2, 1, 2, 3, 2, 4, 2, 5], &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(CHOICE))
}

fn validate(answers: Vec<i32>) -> Validity {
    numbers_within("answers", &answers, LENGTH, CHOICE)
}

fn solution(answers: Vec<i32>) -> Vec<i32> {
    let scores = PATTERNS.map(|pattern| {
        let pairs = pattern.iter().cycle().zip(&answers);
        pairs.filter(|(guess, answer)| guess == answer).count()
    });
    let best = *scores.iter().max().unwrap();
    (1..=3).filter(|&person| scores[person as usize - 1] == best).collect()
}
