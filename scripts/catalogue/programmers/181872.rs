//! # 특정 문자열로 끝나는 가장 긴 부분 문자열 찾기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 5..=20;
const PATTERN: RangeInclusive<usize> = 1..=5;

fn generate(draw: &mut Draw) -> (String, String) {
    let alphabet = draw.pick(&["aA", "abB", LETTERS]);
    let text = draw.string_of(LENGTH, alphabet);
    let length = draw.size(PATTERN);
    let pat = text[draw.int(0..=text.len() - length)..][..length].to_string();
    (text, pat)
}

fn validate(my_string: String, pat: String) -> Validity {
    within("the length of myString", my_string.chars().count(), LENGTH)?;
    within("the length of pat", pat.chars().count(), PATTERN)?;
    rule(my_string.contains(&pat), "pat must occur in myString")
}

fn solution(my_string: String, pat: String) -> String {
    my_string[..my_string.rfind(&pat).unwrap() + pat.len()].to_string()
}
