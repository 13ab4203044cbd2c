//! # 문자열로 변환
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=10_000;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(NUMBER)
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> String {
    n.to_string()
}
