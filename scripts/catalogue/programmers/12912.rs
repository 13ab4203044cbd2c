//! # 두 정수 사이의 합
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const VALUE: RangeInclusive<i32> = -10_000_000..=10_000_000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let [a, any] = [(); 2].map(|()| draw.log_uniform(VALUE));
    (a, draw.kind(&[0, any, any, a, any, -a, any]))
}

fn validate(a: i32, b: i32) -> Validity {
    within("a", a, VALUE)?;
    within("b", b, VALUE)
}

fn solution(a: i32, b: i32) -> i64 {
    i64::from(a + b) * i64::from(a.abs_diff(b) + 1) / 2
}
