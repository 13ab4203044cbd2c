//! # 가운데 글자 가져오기
//!
//! - level: 1
//! - set: 연습문제
//!
//! Assumed: the word has only English letters.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, LETTERS)
}

fn validate(s: String) -> Validity {
    within("the length of s", s.chars().count(), LENGTH)
}

fn solution(s: String) -> String {
    let letters = Vec::from_iter(s.chars());
    String::from_iter(&letters[(letters.len() - 1) / 2..=letters.len() / 2])
}
