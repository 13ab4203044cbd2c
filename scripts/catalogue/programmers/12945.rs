//! # 피보나치 수
//!
//! - level: 2
//! - set: 연습문제

use crate::entry::*;

const N: RangeInclusive<i32> = 2..=100_000;
const MODULUS: i32 = 1_234_567;

fn generate(draw: &mut Draw) -> i32 {
    draw.log_uniform(N)
}

fn validate(n: i32) -> Validity {
    within("n", n, N)
}

fn solution(n: i32) -> i32 {
    (0..n).fold((0, 1), |(this, next), _| (next, (this + next) % MODULUS)).0
}
