//! # 문자열 나누기
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=10_000;

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.pick(&[LOWER, "ab", "xyz"]);
    draw.string_of(LENGTH, alphabet)
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, LOWER)
}

fn solution(s: String) -> i32 {
    let (mut pieces, mut first, mut lead) = (0, ' ', 0);
    for letter in s.chars() {
        if lead == 0 {
            pieces += 1;
            first = letter;
        }
        lead += if letter == first { 1 } else { -1 };
    }
    pieces
}
