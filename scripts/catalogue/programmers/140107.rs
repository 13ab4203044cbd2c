//! # 점 찍기
//!
//! - level: 2
//! - set: 연습문제
//!
//! Count each column with an integer square root.

use crate::entry::*;

const VALUE: RangeInclusive<i32> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let d = draw.log_uniform(VALUE);
    let [any, lesser] = [draw.log_uniform(VALUE), draw.log_uniform(1..=d)];
    let k = draw.kind(&[1, lesser, lesser, any]);
    // A multiple of k puts points on the circle itself.
    (k, if k <= d && draw.chance(0.3) { d - d % k } else { d })
}

fn validate(k: i32, d: i32) -> Validity {
    within("k", k, VALUE)?;
    within("d", d, VALUE)
}

fn solution(k: i32, d: i32) -> i64 {
    let (k, d) = (i64::from(k), i64::from(d));
    (0..=d).step_by(k as usize).map(|x| (d * d - x * x).isqrt() / k + 1).sum()
}
