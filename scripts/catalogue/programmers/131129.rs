//! # 카운트 다운
//!
//! - level: 3
//! - set: 연습문제
//!
//! The best way to a score is one dart more than the best way to a lower one.

use crate::entry::*;
use std::cmp::Reverse;

const TARGET: RangeInclusive<i32> = 1..=100_000;

fn generate(draw: &mut Draw) -> i32 {
    // Greedy rules go wrong within the first few hundred.
    let [any, low] = [draw.log_uniform(TARGET), draw.int(1..=400)];
    draw.kind(&[any, any, low])
}

fn validate(target: i32) -> Validity {
    within("target", target, TARGET)
}

fn solution(target: i32) -> Vec<i32> {
    // Each dart's points, and 1 for a single or a bull.
    let sectors = (1..=20).flat_map(|number| [(number, 1), (2 * number, 0), (3 * number, 0)]);
    let darts = Vec::from_iter(sectors.chain([(50, 1)]));
    let mut best = vec![[0, 0]];
    for score in 1..=target as usize {
        let ending_with = |&(points, single): &(usize, i32)| {
            let [thrown, singles] = best[score.checked_sub(points)?];
            Some([thrown + 1, singles + single])
        };
        let ways = darts.iter().filter_map(ending_with);
        best.push(ways.min_by_key(|&[thrown, singles]| (thrown, Reverse(singles))).unwrap());
    }
    best[target as usize].to_vec()
}
