//! # 문자열 내림차순으로 배치하기
//!
//! - level: 1
//! - set: 연습문제
//!
//! Assumed: there are at most 1,000 letters.

use crate::entry::*;

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.pick(&[LETTERS, "aAzZ", LETTERS]);
    draw.string_of(1..=1000, alphabet)
}

fn validate(s: String) -> Validity {
    text_within("s", &s, 1..=i32::MAX, LETTERS)
}

fn solution(s: String) -> String {
    let mut letters = Vec::from_iter(s.chars());
    letters.sort();
    letters.into_iter().rev().collect()
}
