//! # 홀짝 구분하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//! - form: Stdio

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> String {
    format!("{}\n", draw.int(NUMBER))
}

fn validate(input: &str) -> Validity {
    within("n", read_number(input.trim())?, NUMBER)
}

fn solution(input: &str) -> String {
    let n = read_number(input.trim()).unwrap();
    format!("{n} is {}\n", if n % 2 == 0 { "even" } else { "odd" })
}
