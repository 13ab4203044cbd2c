//! # 징검다리
//!
//! - level: 4
//! - set: 이분탐색
//!
//! A binary search on the gap, keeping each rock that is far enough from the last one kept.
//! Assumed: the rocks are at different places, strictly between the start and the goal.

use crate::entry::*;

const DISTANCE: RangeInclusive<i32> = 1..=1_000_000_000;
const ROCKS: RangeInclusive<usize> = 1..=50_000;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>, i32) {
    let count = draw.size(ROCKS) as i32;
    let (any, short) =
        (draw.log_uniform(count + 1..=*DISTANCE.end()), draw.int(count + 1..=6 * count));
    let distance = draw.kind(&[any, any, short]);
    // Without any rock, the answer is the whole distance.
    let some = draw.int(1..=count);
    let n = draw.kind(&[(count + 1) / 2, some, count, some]);
    (distance, draw.distinct(count as usize, 1..distance), n)
}

fn validate(distance: i32, rocks: Vec<i32>, n: i32) -> Validity {
    within("distance", distance, DISTANCE)?;
    numbers_within("rocks", &rocks, ROCKS, 0..=distance)?;
    within("n", n, 1..=rocks.len())
}

fn solution(distance: i32, mut rocks: Vec<i32>, n: i32) -> i32 {
    rocks.sort_unstable();
    let removals = |gap: i32| {
        let (mut last, mut removed) = (0, 0);
        for &rock in &rocks {
            if rock - last >= gap && distance - rock >= gap {
                last = rock;
            } else {
                removed += 1;
            }
        }
        removed
    };
    let (mut possible, mut too_wide) = (0, distance + 1);
    while possible + 1 < too_wide {
        let gap = possible + (too_wide - possible) / 2;
        if removals(gap) <= n {
            possible = gap
        } else {
            too_wide = gap
        }
    }
    possible
}
