//! # 마지막 두 원소
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=10;
const VALUE: RangeInclusive<i32> = 1..=9;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(num_list: Vec<i32>) -> Validity {
    numbers_within("num_list", &num_list, LENGTH, VALUE)
}

fn solution(mut num_list: Vec<i32>) -> Vec<i32> {
    let [before, last] = *num_list.last_chunk().unwrap();
    num_list.push(if last > before { last - before } else { 2 * last });
    num_list
}
