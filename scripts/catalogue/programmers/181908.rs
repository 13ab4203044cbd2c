//! # 접미사인지 확인하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> (String, String) {
    let alphabet = draw.pick(&["ab", LOWER]);
    let text = draw.string_of(LENGTH, alphabet);
    let (first, last) = draw.interval(0..text.len());
    let any = draw.string_of(LENGTH, alphabet);
    let (suffix, inner) = (&text[first..], &text[first..=last]);
    let [text, other] =
        draw.kind(&[[&text, suffix], [&text, inner], [&text, &any], [suffix, &text]]);
    (text.to_string(), other.to_string())
}

fn validate(my_string: String, is_suffix: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, LOWER)?;
    text_within("is_suffix", &is_suffix, LENGTH, LOWER)
}

fn solution(my_string: String, is_suffix: String) -> i32 {
    my_string.ends_with(&is_suffix).into()
}
