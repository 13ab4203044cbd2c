//! # 대문자로 바꾸기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, LETTERS)
}

fn validate(my_string: String) -> Validity {
    text_within("myString", &my_string, LENGTH, LETTERS)
}

fn solution(my_string: String) -> String {
    my_string.to_uppercase()
}
