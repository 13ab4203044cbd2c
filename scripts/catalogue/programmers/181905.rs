//! # 문자열 뒤집기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> (String, i32, i32) {
    let text = draw.string_of(LENGTH, ALPHANUMERIC);
    let (s, e) = draw.interval(0..text.len() as i32);
    (text, s, e)
}

fn validate(my_string: String, s: i32, e: i32) -> Validity {
    text_within("my_string", &my_string, LENGTH, ALPHANUMERIC)?;
    within("e", e, 0..=my_string.len() - 1)?;
    within("s", s, 0..=e)
}

fn solution(my_string: String, s: i32, e: i32) -> String {
    let mut symbols = Vec::from_iter(my_string.chars());
    symbols[s as usize..=e as usize].reverse();
    String::from_iter(symbols)
}
