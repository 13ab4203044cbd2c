//! # 시소 짝꿍
//!
//! - level: 2
//! - set: 연습문제
//!
//! Two people balance if their weights are as 1:1, 1:2, 2:3 or 3:4.

use crate::entry::*;

const PEOPLE: RangeInclusive<usize> = 2..=100_000;
const WEIGHT: RangeInclusive<i32> = 100..=1000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let count = draw.size(PEOPLE);
    if draw.kind(&[true, false, false]) {
        return draw.list(count, |draw| draw.int(WEIGHT));
    }
    // Ratios that are rounded down are near misses, which integer division takes for hits.
    let base = draw.int(WEIGHT);
    draw.list(count, |draw| {
        let weight = base * draw.int(2..=4) / draw.pick(&[2, 3, 4]);
        weight.clamp(*WEIGHT.start(), *WEIGHT.end())
    })
}

fn validate(weights: Vec<i32>) -> Validity {
    numbers_within("weights", &weights, PEOPLE, WEIGHT)
}

fn solution(mut weights: Vec<i32>) -> i64 {
    weights.sort_unstable();
    let mut counts = vec![0; *WEIGHT.end() as usize + 1];
    let mut pairs = 0;
    for weight in weights.into_iter().map(|weight| weight as usize) {
        for (near, far) in [(1, 1), (1, 2), (2, 3), (3, 4)] {
            let partner = weight * near / far;
            if partner * far == weight * near {
                pairs += counts[partner];
            }
        }
        counts[weight] += 1;
    }
    pairs
}
