//! # 부분 문자열인지 확인하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> (String, String) {
    let alphabet = draw.pick(&["ab", LOWER]);
    let text = draw.string_of(LENGTH, alphabet);
    let (first, last) = draw.interval(0..text.len());
    let inner = text[first..=last].to_string();
    let gapped = String::from_iter(inner.chars().step_by(2));
    let changed = inner[..last - first].to_string() + &draw.string(1, alphabet);
    let any = draw.string_of(LENGTH, alphabet);
    (text, draw.kind(&[inner, gapped, changed, any]))
}

fn validate(my_string: String, target: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, LOWER)?;
    text_within("target", &target, LENGTH, LOWER)
}

fn solution(my_string: String, target: String) -> i32 {
    my_string.contains(&target).into()
}
