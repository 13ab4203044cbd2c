//! # 문자열 정수의 합
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: the stated bounds are those of the length.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 3..=100;

fn generate(draw: &mut Draw) -> String {
    draw.digits(LENGTH)
}

fn validate(num_str: String) -> Validity {
    text_within("num_str", &num_str, LENGTH, DIGITS)
}

fn solution(num_str: String) -> i32 {
    num_str.bytes().map(|digit| i32::from(digit - b'0')).sum()
}
