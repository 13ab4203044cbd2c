//! # 정수 삼각형
//!
//! - level: 3
//! - set: 동적계획법(Dynamic Programming)
//! - efficiency: Tested
//!
//! From the bottom up, each number gains the better of the two sums below it.

use crate::entry::*;

const HEIGHT: RangeInclusive<usize> = 1..=500;
const VALUE: RangeInclusive<i32> = 0..=9999;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let mut width = 0;
    draw.list_of(HEIGHT, |draw| {
        width += 1;
        draw.list(width, |draw| draw.int(VALUE))
    })
}

fn validate(triangle: Vec<Vec<i32>>) -> Validity {
    length_within("triangle", &triangle, HEIGHT)?;
    for (width, row) in (1..).zip(&triangle) {
        numbers_within(&format!("row {width}"), row, width..=width, VALUE)?;
    }
    Ok(())
}

fn solution(triangle: Vec<Vec<i32>>) -> i32 {
    let mut best = vec![0; triangle.len() + 1];
    for row in triangle.iter().rev() {
        for (at, number) in row.iter().enumerate() {
            best[at] = number + best[at].max(best[at + 1]);
        }
    }
    best[0]
}
