//! # 귤 고르기
//!
//! - level: 2
//! - set: 연습문제
//!
//! Take the most common sizes first.

use crate::entry::*;
use std::collections::HashMap;

const TANGERINES: RangeInclusive<usize> = 1..=100_000;
const SIZE: RangeInclusive<i32> = 1..=10_000_000;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    let count = draw.size(TANGERINES);
    let variety = draw.kind(&[count, count, count / 3 + 1, count.isqrt() + 1]);
    let sizes = draw.distinct(variety, SIZE);
    // Many different sizes are the worst case for counting each by a pass over the list.
    let tangerine = if variety == count && draw.is_largest() {
        sizes
    } else {
        draw.list(count, |draw| draw.pick(&sizes))
    };
    (draw.int(1..=count as i32), tangerine)
}

fn validate(k: i32, tangerine: Vec<i32>) -> Validity {
    numbers_within("tangerine", &tangerine, TANGERINES, SIZE)?;
    within("k", k, 1..=tangerine.len())
}

fn solution(mut k: i32, tangerine: Vec<i32>) -> i32 {
    let mut counts = HashMap::new();
    for size in tangerine {
        *counts.entry(size).or_insert(0) += 1;
    }
    let mut counts = Vec::from_iter(counts.into_values());
    counts.sort();
    let mut sizes = 0;
    while k > 0 {
        k -= counts.pop().unwrap();
        sizes += 1;
    }
    sizes
}
