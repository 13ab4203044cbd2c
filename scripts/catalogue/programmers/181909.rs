//! # 접미사 배열
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, LOWER)
}

fn validate(my_string: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, LOWER)
}

fn solution(my_string: String) -> Vec<String> {
    let mut suffixes = Vec::from_iter((0..my_string.len()).map(|at| my_string[at..].to_string()));
    suffixes.sort();
    suffixes
}
