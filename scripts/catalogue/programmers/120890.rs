//! # 가까운 수
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let array = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    // Halfway between two numbers there may be a tie.
    let halfway = (draw.pick(&array) + draw.pick(&array)) / 2;
    (array, if draw.chance(0.5) { halfway } else { draw.int(VALUE) })
}

fn validate(array: Vec<i32>, n: i32) -> Validity {
    numbers_within("array", &array, LENGTH, VALUE)?;
    within("n", n, VALUE)
}

fn solution(array: Vec<i32>, n: i32) -> i32 {
    array.into_iter().min_by_key(|&value| (value.abs_diff(n), value)).unwrap()
}
