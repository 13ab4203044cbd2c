//! # 접두사인지 확인하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> (String, String) {
    let alphabet = draw.pick(&["ab", LOWER]);
    let [text, other] = [(); 2].map(|()| draw.string_of(LENGTH, alphabet));
    // Either of two starts may be the longer.
    let [one, two] = [(); 2].map(|()| draw.int(0..text.len()));
    let candidate = draw.kind(&[&text[..=two], &text[two.min(one)..=one], &other]);
    (text[..=one].to_string(), candidate.to_string())
}

fn validate(my_string: String, is_prefix: String) -> Validity {
    each_text_within("my_string and is_prefix", [my_string, is_prefix], LENGTH, LOWER)
}

fn solution(my_string: String, is_prefix: String) -> i32 {
    my_string.starts_with(&is_prefix).into()
}
