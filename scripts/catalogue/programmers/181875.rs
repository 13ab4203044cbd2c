//! # 배열에서 문자열 대소문자 변환하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=20;

fn generate(draw: &mut Draw) -> Vec<String> {
    draw.list_of(LENGTH, |draw| draw.string_of(LENGTH, LETTERS))
}

fn validate(str_arr: Vec<String>) -> Validity {
    length_within("strArr", &str_arr, LENGTH)?;
    each_text_within("strArr", &str_arr, LENGTH, LETTERS)
}

fn solution(str_arr: Vec<String>) -> Vec<String> {
    let changes = [str::to_lowercase, str::to_uppercase].into_iter().cycle();
    str_arr.iter().zip(changes).map(|(text, change)| change(text)).collect()
}
