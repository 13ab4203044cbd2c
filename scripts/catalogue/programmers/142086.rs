//! # 가장 가까운 같은 글자
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=10_000;

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, LOWER)
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, LOWER)
}

fn solution(s: String) -> Vec<i32> {
    let distance =
        |(at, letter): (usize, char)| s[..at].rfind(letter).map_or(-1, |last| (at - last) as i32);
    s.char_indices().map(distance).collect()
}
