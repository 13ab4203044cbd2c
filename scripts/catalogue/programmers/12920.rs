//! # 선입 선출 스케줄링
//!
//! - level: 3
//! - set: 연습문제
//! - efficiency: Tested
//!
//! A heap gives the core that is free first.

use crate::entry::*;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const JOBS: RangeInclusive<usize> = 1..=50_000;
const CORES: RangeInclusive<usize> = 2..=10_000;
const TIME: RangeInclusive<i32> = 1..=10_000;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    // Few slow cores are the worst case for stepping through time.
    let most = draw.kind(&[*CORES.end(), *CORES.end(), 3, 100]);
    let slowest = draw.pick(&[4, 12, *TIME.end(), *TIME.end()]);
    let cores = draw.list_of(2..=most, |draw| draw.int(1..=slowest));
    let few = draw.size(JOBS);
    let n = if draw.is_largest() { few } else { draw.log_uniform(JOBS).max(few) };
    (n as i32, cores)
}

fn validate(n: i32, cores: Vec<i32>) -> Validity {
    within("n", n, JOBS)?;
    numbers_within("cores", &cores, CORES, TIME)
}

fn solution(n: i32, cores: Vec<i32>) -> i32 {
    let mut free = BinaryHeap::from_iter((0..cores.len()).map(|core| Reverse((0, core))));
    let mut last = 0;
    for _ in 0..n {
        let Reverse((time, core)) = free.pop().unwrap();
        free.push(Reverse((time + cores[core], core)));
        last = core;
    }
    last as i32 + 1
}
