//! # 대소문자 바꿔서 출력하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//! - form: Stdio

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=20;

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, LETTERS) + "\n"
}

fn validate(input: &str) -> Validity {
    text_within("str", input.trim_end(), LENGTH, LETTERS)
}

fn solution(input: &str) -> String {
    let swap = |letter: char| {
        if letter.is_lowercase() {
            letter.to_ascii_uppercase()
        } else {
            letter.to_ascii_lowercase()
        }
    };
    input.chars().map(swap).collect()
}
