//! # 1로 만들기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 3..=15;
const VALUE: RangeInclusive<i32> = 1..=30;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(num_list: Vec<i32>) -> Validity {
    numbers_within("num_list", &num_list, LENGTH, VALUE)
}

fn solution(num_list: Vec<i32>) -> i32 {
    num_list.iter().map(|number| number.ilog2() as i32).sum()
}
