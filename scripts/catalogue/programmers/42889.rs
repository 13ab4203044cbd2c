//! # 실패율
//!
//! - level: 1
//! - set: 2019 KAKAO BLIND RECRUITMENT
//!
//! Rates are compared exactly, by cross-multiplying.

use crate::entry::*;

const STAGES: RangeInclusive<usize> = 1..=500;
const PLAYERS: RangeInclusive<usize> = 1..=200_000;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    let n = draw.size(STAGES) as i32;
    // Nobody may reach the last stages.
    let some = draw.int(1..=n);
    let farthest = draw.kind(&[n + 1, n + 1, some]);
    (n, draw.list_of(PLAYERS, |draw| draw.int(1..=farthest)))
}

fn validate(n: i32, stages: Vec<i32>) -> Validity {
    within("N", n, STAGES)?;
    numbers_within("stages", &stages, PLAYERS, 1..=n + 1)
}

fn solution(n: i32, stages: Vec<i32>) -> Vec<i32> {
    let mut stuck = vec![0_i64; n as usize + 2];
    for stage in stages {
        stuck[stage as usize] += 1;
    }
    let reached = |stage: usize| stuck[stage..].iter().sum::<i64>().max(1);
    let mut order = Vec::from_iter(1..=n as usize);
    order.sort_by(|&a, &b| (stuck[b] * reached(a)).cmp(&(stuck[a] * reached(b))));
    order.into_iter().map(|stage| stage as i32).collect()
}
