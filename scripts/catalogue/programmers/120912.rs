//! # 7의 개수
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 0..=100_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| {
        if draw.chance(0.3) {
            draw.string_of(1..=5, "707").parse().unwrap()
        } else {
            draw.int(VALUE)
        }
    })
}

fn validate(array: Vec<i32>) -> Validity {
    numbers_within("array", &array, LENGTH, VALUE)
}

fn solution(array: Vec<i32>) -> i32 {
    spaced(&array).matches('7').count() as i32
}
