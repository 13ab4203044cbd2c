//! # 같은 숫자는 싫어
//!
//! - level: 1
//! - set: 스택/큐
//! - efficiency: Tested

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1_000_000;
const VALUE: RangeInclusive<i32> = 0..=9;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let highest = draw.kind(&[*VALUE.end(), 1, *VALUE.end()]);
    draw.list_of(LENGTH, |draw| draw.int(0..=highest))
}

fn validate(arr: Vec<i32>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)
}

fn solution(mut arr: Vec<i32>) -> Vec<i32> {
    arr.dedup();
    arr
}
