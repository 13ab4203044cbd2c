//! # 배열의 길이에 따라 다른 연산하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const VALUE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    (draw.list_of(LENGTH, |draw| draw.int(VALUE)), draw.int(VALUE))
}

fn validate(arr: Vec<i32>, n: i32) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)?;
    within("n", n, VALUE)
}

fn solution(mut arr: Vec<i32>, n: i32) -> Vec<i32> {
    arr.iter_mut().rev().step_by(2).for_each(|value| *value += n);
    arr
}
