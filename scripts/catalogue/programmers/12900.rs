//! # 2 x n 타일링
//!
//! - level: 2
//! - set: 연습문제
//! - efficiency: Tested
//!
//! A tiling ends in one upright tile or two flat ones, which gives the Fibonacci numbers.

use crate::entry::*;

const WIDTH: RangeInclusive<i32> = 1..=60_000;
const MODULUS: i32 = 1_000_000_007;

fn generate(draw: &mut Draw) -> i32 {
    draw.log_uniform(WIDTH)
}

fn validate(n: i32) -> Validity {
    within("n", n, WIDTH)
}

fn solution(n: i32) -> i32 {
    (0..n).fold((0, 1), |(before, last), _| (last, (before + last) % MODULUS)).1
}
