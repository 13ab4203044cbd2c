//! # 가장 큰 수 찾기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 0..=1000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let length = draw.size(LENGTH);
    draw.distinct(length, VALUE)
}

fn validate(array: Vec<i32>) -> Validity {
    numbers_within("array", &array, LENGTH, VALUE)?;
    no_repeats("array", array)
}

fn solution(array: Vec<i32>) -> Vec<i32> {
    let (greatest, at) = array.into_iter().zip(0..).max().unwrap();
    vec![greatest, at]
}
