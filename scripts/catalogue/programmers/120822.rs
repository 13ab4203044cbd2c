//! # 문자열 뒤집기
//!
//! - level: 0
//! - set: 코딩테스트 입문
//!
//! Assumed: the string has only letters and digits.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, ALPHANUMERIC)
}

fn validate(my_string: String) -> Validity {
    within("the length of my_string", my_string.chars().count(), LENGTH)
}

fn solution(my_string: String) -> String {
    my_string.chars().rev().collect()
}
