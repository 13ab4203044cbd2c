//! # 땅따먹기
//!
//! - level: 2
//! - set: 연습문제
//! - efficiency: Tested
//!
//! Keep the best score that ends in each column.

use crate::entry::*;

const ROWS: RangeInclusive<usize> = 1..=100_000;
const COLUMNS: usize = 4;
const SCORE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let rows = draw.size(ROWS);
    draw.grid(rows, COLUMNS, |draw| draw.int(SCORE))
}

fn validate(land: Vec<Vec<i32>>) -> Validity {
    rectangle("land", &land, ROWS, COLUMNS..=COLUMNS)?;
    each_within("land", land.iter().flatten(), SCORE)
}

fn solution(land: Vec<Vec<i32>>) -> i32 {
    let mut best = [0; COLUMNS];
    for row in land {
        best = std::array::from_fn(|column| {
            let others = (0..COLUMNS).filter(|&other| other != column);
            row[column] + others.map(|other| best[other]).max().unwrap()
        });
    }
    best.into_iter().max().unwrap()
}
