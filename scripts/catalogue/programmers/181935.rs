//! # 홀짝에 따라 다른 값 반환하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(NUMBER)
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> i32 {
    (1..=n).rev().step_by(2).map(|term| if n % 2 == 1 { term } else { term * term }).sum()
}
