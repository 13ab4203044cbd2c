//! # 배열 만들기 1
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LIMIT: RangeInclusive<i32> = 1..=1_000_000;
const LONGEST_STEP: i32 = 1000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    // A step of 1 gives the longest list.
    let any = draw.log_uniform(1..=LONGEST_STEP);
    let k = draw.kind(&[1, any, any, any, any]);
    let multiple = k * draw.size(1..=(LIMIT.end() / k) as usize) as i32;
    let beyond = if draw.chance(0.3) { 0 } else { draw.int(0..k) };
    ((multiple + beyond).min(*LIMIT.end()), k)
}

fn validate(n: i32, k: i32) -> Validity {
    within("n", n, LIMIT)?;
    within("k", k, 1..=n.min(LONGEST_STEP))
}

fn solution(n: i32, k: i32) -> Vec<i32> {
    (k..=n).step_by(k as usize).collect()
}
