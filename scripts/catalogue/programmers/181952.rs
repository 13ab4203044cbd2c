//! # 문자열 출력하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//! - form: Stdio
//!
//! Assumed: the string has only letters, digits and common punctuation.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, &format!("{ALPHANUMERIC}!?.,")) + "\n"
}

fn validate(input: &str) -> Validity {
    let text = input.trim_end();
    within("the length of str", text.chars().count(), LENGTH)?;
    rule(!text.contains(char::is_whitespace), "str must be one word")
}

fn solution(input: &str) -> String {
    format!("{}\n", input.trim_end())
}
