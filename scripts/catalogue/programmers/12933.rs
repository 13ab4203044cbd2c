//! # 정수 내림차순으로 배치하기
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const N: RangeInclusive<i64> = 1..=8_000_000_000;

fn generate(draw: &mut Draw) -> i64 {
    if draw.chance(0.5) {
        draw.int(N)
    } else {
        draw.log_uniform(N)
    }
}

fn validate(n: i64) -> Validity {
    within("n", n, N)
}

fn solution(n: i64) -> i64 {
    let mut digits = Vec::from_iter(n.to_string().chars());
    digits.sort();
    String::from_iter(digits.iter().rev()).parse().unwrap()
}
