//! # 문자열안에 문자열
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> (String, String) {
    let alphabet = draw.pick(&["aA", "ab1", ALPHANUMERIC]);
    let [text, other] = [(); 2].map(|()| draw.string_of(LENGTH, alphabet));
    let (start, end) = draw.interval(0..text.len());
    let part = text[start..=end].to_string();
    (text, draw.kind(&[part.clone(), other, part.chars().rev().collect()]))
}

fn validate(str1: String, str2: String) -> Validity {
    each_text_within("str1 and str2", [str1, str2], LENGTH, ALPHANUMERIC)
}

fn solution(str1: String, str2: String) -> i32 {
    2 - i32::from(str1.contains(&str2))
}
