//! # ad 제거하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const WORDS: RangeInclusive<usize> = 1..=1000;
const LENGTH: RangeInclusive<usize> = 1..=20;

fn generate(draw: &mut Draw) -> Vec<String> {
    let alphabet = draw.kind(&["adb", "ad", "adnz", LOWER]);
    draw.list_of(WORDS, |draw| {
        let length = draw.log_uniform(LENGTH);
        draw.string(length, alphabet)
    })
}

fn validate(str_arr: Vec<String>) -> Validity {
    length_within("strArr", &str_arr, WORDS)?;
    each_text_within("strArr", &str_arr, LENGTH, LOWER)
}

fn solution(mut str_arr: Vec<String>) -> Vec<String> {
    str_arr.retain(|word| !word.contains("ad"));
    str_arr
}
