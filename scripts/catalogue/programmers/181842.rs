//! # 부분 문자열
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=20;

fn generate(draw: &mut Draw) -> (String, String) {
    // With two letters, a match often starts within a failed one.
    let alphabet = draw.pick(&["ab", LOWER]);
    let whole = draw.string_of(LENGTH, alphabet);
    let (first, last) = draw.interval(0..whole.len());
    let mut part = whole[first..=last].to_string();
    if draw.kind(&[false, true, true, true]) {
        let at = draw.int(0..part.len());
        part.replace_range(at..=at, &draw.string(1, alphabet));
    }
    (part, whole)
}

fn validate(str1: String, str2: String) -> Validity {
    text_within("str2", &str2, LENGTH, LOWER)?;
    text_within("str1", &str1, 1..=str2.len(), LOWER)
}

fn solution(str1: String, str2: String) -> i32 {
    i32::from(str2.contains(&str1))
}
