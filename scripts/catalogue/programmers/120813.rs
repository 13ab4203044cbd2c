//! # 짝수는 싫어요
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(NUMBER)
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> Vec<i32> {
    (1..=n).step_by(2).collect()
}
