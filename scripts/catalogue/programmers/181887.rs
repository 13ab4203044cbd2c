//! # 홀수 vs 짝수
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 5..=50;
const VALUE: RangeInclusive<i32> = -9..=9;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(num_list: Vec<i32>) -> Validity {
    numbers_within("num_list", &num_list, LENGTH, VALUE)
}

fn solution(num_list: Vec<i32>) -> i32 {
    let sum_from = |first: usize| num_list[first..].iter().step_by(2).sum::<i32>();
    sum_from(0).max(sum_from(1))
}
