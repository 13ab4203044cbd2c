//! # 대문자와 소문자
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, LETTERS)
}

fn validate(my_string: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, LETTERS)
}

fn solution(my_string: String) -> String {
    let case_bit = b'a' ^ b'A';
    my_string.bytes().map(|letter| char::from(letter ^ case_bit)).collect()
}
