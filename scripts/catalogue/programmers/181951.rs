//! # a와 b 출력하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//! - form: Stdio

use crate::entry::*;

const VALUE: RangeInclusive<i32> = -100_000..=100_000;

fn generate(draw: &mut Draw) -> String {
    format!("{} {}\n", draw.int(VALUE), draw.int(VALUE))
}

fn validate(input: &str) -> Validity {
    let numbers: Result<Vec<_>, _> = input.split_whitespace().map(read_number).collect();
    numbers_within("the input", &numbers?, 2..=2, VALUE)
}

fn solution(input: &str) -> String {
    let words = Vec::from_iter(input.split_whitespace());
    format!("a = {}\nb = {}\n", words[0], words[1])
}
