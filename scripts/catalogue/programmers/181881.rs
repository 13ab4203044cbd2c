//! # 조건에 맞게 수열 변환하기 2
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! The list settles when its slowest number does.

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

fn changes(value: i32) -> i32 {
    match (value, value % 2) {
        (50.., 0) => 1 + changes(value / 2),
        (..50, 1) => 1 + changes(2 * value + 1),
        _ => 0,
    }
}

fn solution(arr: Vec<i32>) -> i32 {
    arr.into_iter().map(changes).max().unwrap()
}
