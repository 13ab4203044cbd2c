//! # 문자열을 정수로 변환하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: there is no leading zero.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=5;

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, DIGITS).parse::<i32>().unwrap().to_string()
}

fn validate(n_str: String) -> Validity {
    text_within("n_str", &n_str, LENGTH, DIGITS)
}

fn solution(n_str: String) -> i32 {
    n_str.parse().unwrap()
}
