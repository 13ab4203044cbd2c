//! # 배열의 원소만큼 추가하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(arr: Vec<i32>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)
}

fn solution(arr: Vec<i32>) -> Vec<i32> {
    arr.into_iter().flat_map(|number| vec![number; number as usize]).collect()
}
