//! # n개 간격의 원소들
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 5..=20;
const VALUE: RangeInclusive<i32> = 1..=9;
const STEP: RangeInclusive<i32> = 1..=4;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    (draw.list_of(LENGTH, |draw| draw.int(VALUE)), draw.int(STEP))
}

fn validate(num_list: Vec<i32>, n: i32) -> Validity {
    numbers_within("num_list", &num_list, LENGTH, VALUE)?;
    within("n", n, STEP)
}

fn solution(num_list: Vec<i32>, n: i32) -> Vec<i32> {
    num_list.into_iter().step_by(n as usize).collect()
}
