//! # 최고의 집합
//!
//! - level: 3
//! - set: 연습문제
//! - efficiency: Tested
//!
//! The product is greatest when the parts differ by at most 1.

use crate::entry::*;

const PARTS: RangeInclusive<usize> = 1..=10_000;
const SUM: RangeInclusive<i32> = 1..=100_000_000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let n = draw.size(PARTS) as i32;
    let any = draw.log_uniform(SUM);
    let about_n = (n + draw.int(-1..=1)).max(1);
    (n, draw.kind(&[any, (any - 1).max(1), about_n, (any - any % n).max(n)]))
}

fn validate(n: i32, s: i32) -> Validity {
    within("n", n, PARTS)?;
    within("s", s, SUM)
}

fn solution(n: i32, s: i32) -> Vec<i32> {
    if s < n {
        return vec![-1];
    }
    (0..n).map(|at| (s + at) / n).collect()
}
