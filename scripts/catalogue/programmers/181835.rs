//! # 조건에 맞게 수열 변환하기 3
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1_000_000;
const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    (draw.list_of(LENGTH, |draw| draw.int(VALUE)), draw.int(VALUE))
}

fn validate(arr: Vec<i32>, k: i32) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)?;
    within("k", k, VALUE)
}

fn solution(arr: Vec<i32>, k: i32) -> Vec<i32> {
    arr.iter().map(|value| if k % 2 == 1 { value * k } else { value + k }).collect()
}
