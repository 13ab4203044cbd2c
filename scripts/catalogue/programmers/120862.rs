//! # 최댓값 만들기 (2)
//!
//! - level: 0
//! - set: 코딩테스트 입문
//!
//! With only two numbers, the best product may be negative.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=100;
const VALUE: RangeInclusive<i32> = -10_000..=10_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(numbers: Vec<i32>) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, VALUE)
}

fn solution(mut numbers: Vec<i32>) -> i32 {
    numbers.sort_unstable();
    numbers.windows(2).map(|pair| pair[0] * pair[1]).max().unwrap()
}
