//! # 숫자의 표현
//!
//! - level: 2
//! - set: 연습문제
//! - efficiency: Tested
//!
//! There is one such sum for each odd divisor.

use crate::entry::*;

const N: RangeInclusive<i32> = 1..=10_000;

fn generate(draw: &mut Draw) -> i32 {
    draw.log_uniform(N)
}

fn validate(n: i32) -> Validity {
    within("n", n, N)
}

fn solution(n: i32) -> i32 {
    (1..=n).step_by(2).filter(|odd| n % odd == 0).count() as i32
}
