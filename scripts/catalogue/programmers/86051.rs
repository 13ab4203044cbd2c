//! # 없는 숫자 더하기
//!
//! - level: 1
//! - set: 월간 코드 챌린지 시즌3

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=9;
const DIGIT: RangeInclusive<i32> = 0..=9;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let length = draw.size(LENGTH);
    draw.distinct(length, DIGIT)
}

fn validate(numbers: Vec<i32>) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, DIGIT)?;
    no_repeats("numbers", numbers)
}

fn solution(numbers: Vec<i32>) -> i32 {
    DIGIT.filter(|digit| !numbers.contains(digit)).sum()
}
