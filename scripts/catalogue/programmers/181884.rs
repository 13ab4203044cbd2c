//! # n보다 커질 때까지 더하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let numbers = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    // A sum that only equals n is not yet enough.
    let exact = numbers[..draw.int(0..numbers.len())].iter().sum();
    let any = draw.int(0..numbers.iter().sum());
    (numbers, draw.kind(&[any, exact]))
}

fn validate(numbers: Vec<i32>, n: i32) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, VALUE)?;
    within("n", n, 0..=numbers.iter().sum::<i32>() - 1)
}

fn solution(numbers: Vec<i32>, n: i32) -> i32 {
    numbers.iter().fold(0, |sum, number| if sum > n { sum } else { sum + number })
}
