//! # 배열의 길이를 2의 거듭제곱으로 만들기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const VALUE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let any = draw.size(LENGTH);
    let near_a_power = (1 << draw.int(1..=9)) - 1 + draw.int(0..=2);
    let length = draw.kind(&[any, any, any, near_a_power]);
    draw.list(length, |draw| draw.int(VALUE))
}

fn validate(arr: Vec<i32>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)
}

fn solution(mut arr: Vec<i32>) -> Vec<i32> {
    arr.resize(arr.len().next_power_of_two(), 0);
    arr
}
