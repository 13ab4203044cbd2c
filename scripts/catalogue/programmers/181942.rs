//! # 문자열 섞기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> (String, String) {
    let length = draw.size(LENGTH);
    (draw.string(length, LOWER), draw.string(length, LOWER))
}

fn validate(str1: String, str2: String) -> Validity {
    text_within("str1", &str1, LENGTH, LOWER)?;
    text_within("str2", &str2, str1.len()..=str1.len(), LOWER)
}

fn solution(str1: String, str2: String) -> String {
    str1.chars().zip(str2.chars()).flat_map(|(one, other)| [one, other]).collect()
}
