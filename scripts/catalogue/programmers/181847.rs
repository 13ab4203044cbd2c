//! # 0 떼기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: the bounds are on the length, and the number fits 32 bits.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=10;

fn generate(draw: &mut Draw) -> String {
    let digits = draw.log_uniform(1..=i32::MAX).to_string();
    let width = draw.int(LENGTH);
    format!("{digits:0>width$}")
}

fn validate(n_str: String) -> Validity {
    text_within("n_str", &n_str, LENGTH, DIGITS)?;
    rule(n_str.contains(|digit| digit != '0'), "n_str may not be all zeros")
}

fn solution(n_str: String) -> String {
    n_str.trim_start_matches('0').to_string()
}
