//! # 조건에 맞게 수열 변환하기 1
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1_000_000;
const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let values = draw.kind(&[VALUE, VALUE, 48..=52]);
    draw.list_of(LENGTH, |draw| draw.int(values.clone()))
}

fn validate(arr: Vec<i32>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)
}

fn solution(arr: Vec<i32>) -> Vec<i32> {
    let change = |value: i32| match (value, value % 2) {
        (50.., 0) => value / 2,
        (..50, 1) => value * 2,
        _ => value,
    };
    arr.into_iter().map(change).collect()
}
