//! # 문자 개수 세기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, LETTERS)
}

fn validate(my_string: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, LETTERS)
}

fn solution(my_string: String) -> Vec<i32> {
    let count = |letter| my_string.matches(letter).count() as i32;
    UPPER.chars().chain(LOWER.chars()).map(count).collect()
}
