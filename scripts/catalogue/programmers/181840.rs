//! # 정수 찾기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 3..=100;
const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let list = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    let n = if draw.chance(0.25) { draw.pick(&list) } else { draw.int(VALUE) };
    (list, n)
}

fn validate(num_list: Vec<i32>, n: i32) -> Validity {
    numbers_within("num_list", &num_list, LENGTH, VALUE)?;
    within("n", n, VALUE)
}

fn solution(num_list: Vec<i32>, n: i32) -> i32 {
    num_list.contains(&n).into()
}
