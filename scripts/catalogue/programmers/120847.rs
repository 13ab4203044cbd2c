//! # 최댓값 만들기 (1)
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=100;
const VALUE: RangeInclusive<i32> = 0..=10_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(numbers: Vec<i32>) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, VALUE)
}

fn solution(mut numbers: Vec<i32>) -> i32 {
    numbers.sort();
    numbers.iter().rev().take(2).product()
}
