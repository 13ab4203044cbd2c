//! # 자릿수 더하기
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=100_000_000;

fn generate(draw: &mut Draw) -> i32 {
    let any = draw.log_uniform(NUMBER);
    // A loop that stops too early loses the 1 of a leading 10.
    let power = 10_i32.pow(draw.int(1..=8));
    draw.kind(&[any, any, power, power - 1, any])
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> i32 {
    n.to_string().bytes().map(|digit| i32::from(digit - b'0')).sum()
}
