//! # 특별한 이차원 배열 1
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const SIDE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(SIDE)
}

fn validate(n: i32) -> Validity {
    within("n", n, SIDE)
}

fn solution(n: i32) -> Vec<Vec<i32>> {
    (0..n).map(|row| (0..n).map(|column| i32::from(row == column)).collect()).collect()
}
