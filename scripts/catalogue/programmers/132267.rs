//! # 콜라 문제
//!
//! - level: 1
//! - set: 연습문제
//!
//! Each trade costs a - b bottles, and b of them can never be spent.

use crate::entry::*;

const BOTTLES: RangeInclusive<i32> = 2..=1_000_000;

fn generate(draw: &mut Draw) -> (i32, i32, i32) {
    let n = draw.log_uniform(BOTTLES);
    let a = draw.log_uniform(2..=n);
    let any = draw.int(1..a);
    let b = draw.kind(&[1, any, any, a - 1]);
    draw.require(received(a, b, n) <= i32::MAX.into());
    (a, b, n)
}

fn received(a: i32, b: i32, n: i32) -> i64 {
    i64::from((n - b) / (a - b)) * i64::from(b)
}

fn validate(a: i32, b: i32, n: i32) -> Validity {
    within("n", n, BOTTLES)?;
    within("a", a, 2..=n)?;
    within("b", b, 1..=a - 1)?;
    within("the answer", received(a, b, n), 0..=i32::MAX)
}

fn solution(a: i32, b: i32, n: i32) -> i32 {
    received(a, b, n) as i32
}
