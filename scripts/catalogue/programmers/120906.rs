//! # 자릿수 더하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 0..=1_000_000;

fn generate(draw: &mut Draw) -> i32 {
    if draw.chance(0.5) {
        draw.int(NUMBER)
    } else {
        draw.log_uniform(NUMBER)
    }
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> i32 {
    n.to_string().bytes().map(|digit| i32::from(digit - b'0')).sum()
}
