//! # 덧셈식 출력하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//! - form: Stdio

use crate::entry::*;

const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> String {
    format!("{} {}\n", draw.int(VALUE), draw.int(VALUE))
}

fn read(input: &str) -> Result<Vec<i64>, String> {
    input.split_whitespace().map(read_number).collect()
}

fn validate(input: &str) -> Validity {
    numbers_within("the input", &read(input)?, 2..=2, VALUE)
}

fn solution(input: &str) -> String {
    let numbers = read(input).unwrap();
    let (a, b) = (numbers[0], numbers[1]);
    format!("{a} + {b} = {}\n", a + b)
}
