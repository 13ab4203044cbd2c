//! # 문자열 돌리기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//! - form: Stdio
//!
//! Assumed: the string has only letters and digits.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, ALPHANUMERIC) + "\n"
}

fn validate(input: &str) -> Validity {
    within("the length of str", input.trim_end().chars().count(), LENGTH)
}

fn solution(input: &str) -> String {
    input.trim_end().chars().flat_map(|symbol| [symbol, '\n']).collect()
}
