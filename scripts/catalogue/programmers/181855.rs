//! # 문자열 묶기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const COUNT: RangeInclusive<usize> = 1..=100_000;
const LENGTH: RangeInclusive<usize> = 1..=30;

fn generate(draw: &mut Draw) -> Vec<String> {
    draw.list_of(COUNT, |draw| {
        let length = draw.int(LENGTH);
        draw.string(length, LOWER)
    })
}

fn validate(str_arr: Vec<String>) -> Validity {
    length_within("strArr", &str_arr, COUNT)?;
    each_text_within("strArr", &str_arr, LENGTH, LOWER)
}

fn solution(str_arr: Vec<String>) -> i32 {
    let group = |length: usize| str_arr.iter().filter(|text| text.len() == length).count();
    LENGTH.map(group).max().unwrap() as i32
}
