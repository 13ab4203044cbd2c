//! # 배열 자르기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=30;
const VALUE: RangeInclusive<i32> = 0..=1000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32, i32) {
    let numbers = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    let (first, before_last) = draw.interval(0..numbers.len() as i32 - 1);
    (numbers, first, before_last + 1)
}

fn validate(numbers: Vec<i32>, num1: i32, num2: i32) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, VALUE)?;
    within("num2", num2, 1..=numbers.len() - 1)?;
    within("num1", num1, 0..=num2 - 1)
}

fn solution(numbers: Vec<i32>, num1: i32, num2: i32) -> Vec<i32> {
    numbers[num1 as usize..=num2 as usize].to_vec()
}
