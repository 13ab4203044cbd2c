//! # 정수를 나선형으로 배치하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! A cell's number is the count of the outer rings' cells, and its way along its own ring.

use crate::entry::*;

const SIDE: RangeInclusive<i32> = 1..=30;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(SIDE)
}

fn validate(n: i32) -> Validity {
    within("n", n, SIDE)
}

fn solution(n: i32) -> Vec<Vec<i32>> {
    let number = |row: i32, column: i32| {
        let ring = row.min(column).min(n - 1 - row.max(column));
        let (side, from_corner) = (n - 2 * ring, row + column - 2 * ring);
        let along = if row <= column { from_corner } else { 4 * (side - 1) - from_corner };
        n * n - side * side + along + 1
    };
    (0..n).map(|row| (0..n).map(|column| number(row, column)).collect()).collect()
}
