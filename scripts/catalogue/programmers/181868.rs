//! # 공백으로 구분하기 2
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> String {
    let alphabet = " ".repeat(draw.kind(&[20, 1, 80])) + LOWER;
    let mut text = draw.string_of(LENGTH, &alphabet);
    let at = draw.int(0..text.len());
    text.replace_range(at..=at, &draw.string(1, LOWER));
    text
}

fn validate(my_string: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, &format!("{LOWER} "))?;
    rule(!my_string.trim().is_empty(), "my_string must have a word")
}

fn solution(my_string: String) -> Vec<String> {
    my_string.split_whitespace().map(String::from).collect()
}
