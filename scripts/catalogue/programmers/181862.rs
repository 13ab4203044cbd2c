//! # 세 개의 구분자
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.kind(&[LOWER, "abcdz", "abc", "dzabc"]);
    draw.string_of(LENGTH, alphabet)
}

fn validate(my_str: String) -> Validity {
    text_within("myStr", &my_str, LENGTH, LOWER)
}

fn solution(my_str: String) -> Vec<String> {
    let mut parts = Vec::from_iter(my_str.split(['a', 'b', 'c']).filter(|part| !part.is_empty()));
    if parts.is_empty() {
        parts.push("EMPTY");
    }
    parts.into_iter().map(String::from).collect()
}
