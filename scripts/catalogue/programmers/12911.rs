//! # 다음 큰 숫자
//!
//! - level: 2
//! - set: 연습문제
//! - efficiency: Tested

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> i32 {
    // One run of ones needs a new digit, and is far from its answer.
    let (low, high) = draw.interval(0..=NUMBER.end().ilog2() - 1);
    let run = (2 << high) - (1 << low);
    let [any, any_size] = [draw.int(NUMBER), draw.log_uniform(NUMBER)];
    draw.kind(&[any, any_size, run, 1 << (high + 1), any])
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> i32 {
    (n + 1..=2 * n).find(|next| next.count_ones() == n.count_ones()).unwrap()
}
