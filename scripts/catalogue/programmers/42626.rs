//! # 더 맵게
//!
//! - level: 2
//! - set: 힙(Heap)
//! - efficiency: Tested
//!
//! A heap gives the two mildest each time. A mixture may exceed 32 bits.

use crate::entry::*;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const FOODS: RangeInclusive<usize> = 2..=1_000_000;
const HEAT: RangeInclusive<i32> = 0..=1_000_000;
const GOAL: RangeInclusive<i32> = 0..=1_000_000_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let hottest = draw.log_uniform(HEAT);
    let scoville = draw.list_of(FOODS, |draw| draw.int(0..=hottest));
    // A goal that is met exactly, or missed by one, at some mixing; often the last.
    let mildest = Vec::from_iter(mildest_after_each_mixing(&scoville));
    let [some, last] = [draw.pick(&mildest), mildest[mildest.len() - 1]];
    let any = draw.log_uniform(GOAL).into();
    let k = draw.kind(&[last, some, some + 1, last + 1, any]);
    (scoville, k.min((*GOAL.end()).into()) as i32)
}

fn mildest_after_each_mixing(scoville: &[i32]) -> impl Iterator<Item = i64> {
    let mut heap = BinaryHeap::from_iter(scoville.iter().map(|&heat| Reverse(i64::from(heat))));
    std::iter::from_fn(move || {
        let Reverse(mildest) = heap.pop()?;
        if let Some(mut second) = heap.peek_mut() {
            second.0 = mildest + 2 * second.0;
        }
        Some(mildest)
    })
}

fn validate(scoville: Vec<i32>, k: i32) -> Validity {
    numbers_within("scoville", &scoville, FOODS, HEAT)?;
    within("K", k, GOAL)
}

fn solution(scoville: Vec<i32>, k: i32) -> i32 {
    let mixings = mildest_after_each_mixing(&scoville).position(|heat| heat >= k.into());
    mixings.map_or(-1, |count| count as i32)
}
