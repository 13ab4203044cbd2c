//! # 점프와 순간 이동
//!
//! - level: 2
//! - set: Summer/Winter Coding(~2018)
//! - efficiency: Tested
//!
//! Doubling is free, so only the set bits cost a step.

use crate::entry::*;

const DISTANCE: RangeInclusive<i32> = 1..=1_000_000_000;

fn generate(draw: &mut Draw) -> i32 {
    let any = draw.log_uniform(DISTANCE);
    let power = 1 << draw.int(1..=DISTANCE.end().ilog2());
    draw.kind(&[any, any, power - 1, any, power])
}

fn validate(n: i32) -> Validity {
    within("N", n, DISTANCE)
}

fn solution(n: i32) -> i32 {
    n.count_ones() as i32
}
