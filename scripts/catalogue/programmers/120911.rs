//! # 문자열 정렬하기 (2)
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=99;

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, LETTERS)
}

fn validate(my_string: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, LETTERS)
}

fn solution(my_string: String) -> String {
    let mut letters = Vec::from_iter(my_string.to_lowercase().chars());
    letters.sort();
    String::from_iter(letters)
}
