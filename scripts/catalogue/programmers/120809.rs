//! # 배열 두배 만들기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const VALUE: RangeInclusive<i32> = -10_000..=10_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(numbers: Vec<i32>) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, VALUE)
}

fn solution(numbers: Vec<i32>) -> Vec<i32> {
    numbers.iter().map(|number| 2 * number).collect()
}
