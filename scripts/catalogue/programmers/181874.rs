//! # A 강조하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! The bounds name only letters, but an example holds a space.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=20;

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.kind(&[LETTERS, "aAbBzZ", "aAbBzZ "]);
    let my_string = draw.string_of(LENGTH, alphabet);
    draw.require(my_string.trim() == my_string);
    my_string
}

fn validate(my_string: String) -> Validity {
    text_within("myString", &my_string, LENGTH, &format!("{LETTERS} "))
}

fn solution(my_string: String) -> String {
    my_string.to_lowercase().replace('a', "A")
}
