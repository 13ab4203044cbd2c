//! # x만큼 간격이 있는 n개의 숫자
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const STEP: RangeInclusive<i32> = -10_000_000..=10_000_000;
const COUNT: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    (draw.int(STEP), draw.log_uniform(COUNT))
}

fn validate(x: i32, n: i32) -> Validity {
    within("x", x, STEP)?;
    within("n", n, COUNT)
}

fn solution(x: i32, n: i32) -> Vec<i64> {
    (1..=n).map(|times| i64::from(times) * i64::from(x)).collect()
}
