//! # 원하는 문자열 찾기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;
const PATTERN: RangeInclusive<usize> = 1..=300;

fn generate(draw: &mut Draw) -> (String, String) {
    // With two letters, a match often starts within a failed one.
    let alphabet = draw.pick(&["aAzZ", LETTERS]);
    let text = draw.string_of(LENGTH, alphabet);
    let (first, last) = draw.interval(0..text.len());
    let recase = |letter: char| if draw.chance(0.5) { letter.to_ascii_uppercase() } else { letter };
    let part = String::from_iter(
        text[first..=last].to_lowercase().chars().take(PATTERN.end() - 1).map(recase),
    );
    let (longer, any) =
        (part.clone() + &draw.string(1, alphabet), draw.string_of(PATTERN, alphabet));
    (text, draw.kind(&[part, longer, any]))
}

fn validate(my_string: String, pat: String) -> Validity {
    text_within("myString", &my_string, LENGTH, LETTERS)?;
    text_within("pat", &pat, PATTERN, LETTERS)
}

fn solution(my_string: String, pat: String) -> i32 {
    i32::from(my_string.to_lowercase().contains(&pat.to_lowercase()))
}
