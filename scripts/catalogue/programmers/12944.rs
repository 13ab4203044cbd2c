//! # 평균 구하기
//!
//! - level: 1
//! - set: 연습문제
//! - tolerance: 1e-6

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = -10_000..=10_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(arr: Vec<i32>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)
}

fn solution(arr: Vec<i32>) -> f64 {
    f64::from(arr.iter().sum::<i32>()) / arr.len() as f64
}
