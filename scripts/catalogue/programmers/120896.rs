//! # 한 번만 등장한 문자
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=999;

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, LOWER)
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, LOWER)
}

fn solution(s: String) -> String {
    LOWER.chars().filter(|&letter| s.matches(letter).count() == 1).collect()
}
