//! # 징검다리 건너기
//!
//! - level: 3
//! - set: 2019 카카오 개발자 겨울 인턴십
//! - efficiency: Tested
//!
//! A binary search for the first count that wears out k stones in a row.

use crate::entry::*;

const STONES: RangeInclusive<usize> = 1..=200_000;
const STEPS: RangeInclusive<i32> = 1..=200_000_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let stones = draw.list_of(STONES, |draw| draw.int(STEPS));
    let n = stones.len() as i32;
    // Half the length, on falling stones, is the worst case for finding each window's greatest anew.
    let (any, short) = (draw.int(1..=n), draw.int(1..=n.min(4)));
    let k = draw.kind(&[(n + 1) / 2, (n + 2) / 3, (n + 1) / 2, any, short, short]);
    (stones, k)
}

fn validate(stones: Vec<i32>, k: i32) -> Validity {
    numbers_within("stones", &stones, STONES, STEPS)?;
    within("k", k, 1..=stones.len())
}

fn solution(stones: Vec<i32>, k: i32) -> i32 {
    let mut counts = stones.clone();
    counts.sort_unstable();
    let is_passable_after = |count: &i32| {
        let mut gaps = stones.split(|stone| stone > count);
        gaps.all(|gap| gap.len() < k as usize)
    };
    counts[counts.partition_point(is_passable_after)]
}
