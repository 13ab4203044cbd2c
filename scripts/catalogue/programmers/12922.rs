//! # 수박수박수박수박수박수?
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=10_000;

fn generate(draw: &mut Draw) -> i32 {
    draw.log_uniform(LENGTH) as i32
}

fn validate(n: i32) -> Validity {
    within("n", n, LENGTH)
}

fn solution(n: i32) -> String {
    "수박".chars().cycle().take(n as usize).collect()
}
