//! # x 사이의 개수
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.kind(&["ax", LOWER, "wxyz"]);
    draw.string_of(LENGTH, alphabet)
}

fn validate(my_string: String) -> Validity {
    text_within("myString", &my_string, LENGTH, LOWER)
}

fn solution(my_string: String) -> Vec<i32> {
    my_string.split('x').map(|part| part.len() as i32).collect()
}
