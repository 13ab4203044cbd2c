//! # 배열 만들기 4
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;
const VALUE: RangeInclusive<i32> = 1..=100_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(arr: Vec<i32>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)
}

fn solution(arr: Vec<i32>) -> Vec<i32> {
    let mut stack = Vec::new();
    for number in arr {
        stack.truncate(stack.partition_point(|&kept| kept < number));
        stack.push(number);
    }
    stack
}
