//! # 문자열 바꿔서 찾기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const PATTERN: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> (String, String) {
    let text = draw.string_of(LENGTH, "AB");
    let other = draw.string_of(PATTERN, "AB");
    let part = swapped(&text[draw.int(0..text.len())..]).take(other.len()).collect();
    (text, draw.kind(&[other.clone(), part, other]))
}

fn swapped(text: &str) -> impl Iterator<Item = char> + '_ {
    text.chars().map(|letter| if letter == 'A' { 'B' } else { 'A' })
}

fn validate(my_string: String, pat: String) -> Validity {
    text_within("myString", &my_string, LENGTH, "AB")?;
    text_within("pat", &pat, PATTERN, "AB")
}

fn solution(my_string: String, pat: String) -> i32 {
    String::from_iter(swapped(&my_string)).contains(&pat).into()
}
