//! # 문자열 곱하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const TIMES: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (String, i32) {
    (draw.string_of(LENGTH, LOWER), draw.log_uniform(TIMES))
}

fn validate(my_string: String, k: i32) -> Validity {
    text_within("my_string", &my_string, LENGTH, LOWER)?;
    within("k", k, TIMES)
}

fn solution(my_string: String, k: i32) -> String {
    my_string.repeat(k as usize)
}
