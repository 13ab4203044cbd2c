//! # n 번째 원소부터
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=30;
const VALUE: RangeInclusive<i32> = 1..=9;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let list = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    let n = draw.int(1..=list.len() as i32);
    (list, n)
}

fn validate(num_list: Vec<i32>, n: i32) -> Validity {
    numbers_within("num_list", &num_list, LENGTH, VALUE)?;
    within("n", n, 1..=num_list.len())
}

fn solution(num_list: Vec<i32>, n: i32) -> Vec<i32> {
    num_list[n as usize - 1..].to_vec()
}
