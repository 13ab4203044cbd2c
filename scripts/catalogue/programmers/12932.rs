//! # 자연수 뒤집어 배열로 만들기
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const NUMBER: RangeInclusive<i64> = 1..=10_000_000_000;

fn generate(draw: &mut Draw) -> i64 {
    if draw.chance(0.5) {
        draw.int(NUMBER)
    } else {
        draw.log_uniform(NUMBER)
    }
}

fn validate(n: i64) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i64) -> Vec<i32> {
    n.to_string().bytes().rev().map(|digit| i32::from(digit - b'0')).collect()
}
