//! # 문자열 정렬하기 (1)
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> String {
    let mut text = draw.string_of(LENGTH, &[DIGITS, LOWER].concat());
    let at = draw.int(0..text.len());
    text.replace_range(at..=at, &draw.string(1, DIGITS));
    text
}

fn validate(my_string: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, &[DIGITS, LOWER].concat())?;
    rule(my_string.contains(char::is_numeric), "my_string must have a digit")
}

fn solution(my_string: String) -> Vec<i32> {
    let mut digits = Vec::from_iter(my_string.matches(char::is_numeric).flat_map(str::parse));
    digits.sort();
    digits
}
