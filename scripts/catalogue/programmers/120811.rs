//! # 중앙값 구하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=99;
const VALUE: RangeInclusive<i32> = -999..=999;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let length = draw.size(LENGTH) | 1;
    draw.list(length, |draw| draw.int(VALUE))
}

fn validate(array: Vec<i32>) -> Validity {
    numbers_within("array", &array, LENGTH, VALUE)?;
    rule(array.len() % 2 == 1, "the length of array must be odd")
}

fn solution(mut array: Vec<i32>) -> i32 {
    array.sort();
    array[array.len() / 2]
}
