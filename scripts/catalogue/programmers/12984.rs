//! # 지형 편집
//!
//! - level: 4
//! - set: Summer/Winter Coding(~2018)
//! - efficiency: Tested
//!
//! Raising the level pays until Q / (P + Q) of the cells lie below it.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=300;
const HEIGHT: RangeInclusive<i32> = 0..=1_000_000_000;
const COST: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, i32, i32) {
    let n = draw.size(SIDE);
    let land = draw.grid(n, n, |draw| draw.int(HEIGHT));
    let p = draw.int(COST);
    // Equal costs make several levels the best, which misleads a search.
    (land, p, if draw.chance(0.2) { p } else { draw.int(COST) })
}

fn validate(land: Vec<Vec<i32>>, p: i32, q: i32) -> Validity {
    rectangle("land", &land, SIDE, land.len()..=land.len())?;
    each_within("land", land.iter().flatten(), HEIGHT)?;
    each_within("P and Q", &[p, q], COST)
}

fn solution(land: Vec<Vec<i32>>, p: i32, q: i32) -> i64 {
    let mut heights = land.concat();
    heights.sort_unstable();
    let level = heights[heights.len() * q as usize / (p + q) as usize];
    let cost =
        |&height: &i32| i64::from(level - height) * i64::from(if height < level { p } else { -q });
    heights.iter().map(cost).sum()
}
