//! # 문자 리스트를 문자열로 변환하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=200;

fn generate(draw: &mut Draw) -> Vec<String> {
    draw.list_of(LENGTH, |draw| draw.string(1, LOWER))
}

fn validate(arr: Vec<String>) -> Validity {
    length_within("arr", &arr, LENGTH)?;
    each_text_within("arr", &arr, 1..=1, LOWER)
}

fn solution(arr: Vec<String>) -> String {
    arr.concat()
}
