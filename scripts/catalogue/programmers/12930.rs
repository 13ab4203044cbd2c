//! # 이상한 문자 만들기
//!
//! - level: 1
//! - set: 연습문제
//!
//! Assumed: there are only letters and spaces, at most 1,000 of them, and spaces may come first or last.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> String {
    let spaces = draw.kind(&[0.2, 0.5, 0.05]);
    let symbol = |draw: &mut Draw| {
        if draw.chance(spaces) {
            " ".to_string()
        } else {
            draw.string(1, LETTERS)
        }
    };
    let s = draw.list_of(LENGTH, symbol).concat();
    draw.require(!s.trim().is_empty());
    s
}

fn validate(s: String) -> Validity {
    text_within("s", &s, 1..=usize::MAX, &format!("{LETTERS} "))?;
    rule(!s.trim().is_empty(), "s must hold a word")
}

fn solution(s: String) -> String {
    let recase = |(at, letter): (usize, char)| match at % 2 {
        0 => letter.to_ascii_uppercase(),
        _ => letter.to_ascii_lowercase(),
    };
    let words = s.split(' ').map(|word| String::from_iter(word.char_indices().map(recase)));
    Vec::from_iter(words).join(" ")
}
