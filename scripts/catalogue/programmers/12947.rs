//! # 하샤드 수
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const X: RangeInclusive<i32> = 1..=10_000;

fn generate(draw: &mut Draw) -> i32 {
    let x = draw.int(X);
    if draw.chance(0.3) {
        (x..=*X.end()).find(|&next| solution(next)).unwrap()
    } else {
        x
    }
}

fn validate(x: i32) -> Validity {
    within("x", x, X)
}

fn solution(x: i32) -> bool {
    x % x.to_string().bytes().map(|digit| i32::from(digit - b'0')).sum::<i32>() == 0
}
