//! # 뒤에서 5등까지
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 6..=30;
const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(num_list: Vec<i32>) -> Validity {
    numbers_within("num_list", &num_list, LENGTH, VALUE)
}

fn solution(mut num_list: Vec<i32>) -> Vec<i32> {
    num_list.sort();
    num_list[..5].to_vec()
}
