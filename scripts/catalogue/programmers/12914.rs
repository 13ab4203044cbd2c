//! # 멀리 뛰기
//!
//! - level: 2
//! - set: 연습문제
//!
//! The last jump is of one cell or two, which gives the Fibonacci numbers.

use crate::entry::*;

const CELLS: RangeInclusive<i32> = 1..=2000;
const MODULUS: i64 = 1_234_567;

fn generate(draw: &mut Draw) -> i32 {
    draw.log_uniform(CELLS)
}

fn validate(n: i32) -> Validity {
    within("n", n, CELLS)
}

fn solution(n: i32) -> i64 {
    (0..n).fold((0, 1), |(before, ways), _| (ways, (before + ways) % MODULUS)).1
}
