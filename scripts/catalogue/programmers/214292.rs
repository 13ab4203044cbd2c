//! # 재밌는 레이싱 경기장 설계하기
//!
//! - level: 5
//! - set: 2023 현대모비스 알고리즘 경진대회 본선
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Neighbours are half the sorted list apart. With an odd count such steps close a ring, which is
//! cut at its least difference.

use crate::entry::*;

const POINTS: RangeInclusive<usize> = 2..=200_000;
const HEIGHT: RangeInclusive<i32> = 1..=1_000_000_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let count = (draw.size(POINTS) - draw.kind(&[0, 1])).max(*POINTS.start());
    let highest = draw.pick(&[*HEIGHT.end(), 30, *HEIGHT.end()]);
    draw.list(count, |draw| draw.int(1..=highest))
}

fn validate(heights: Vec<i32>) -> Validity {
    numbers_within("heights", &heights, POINTS, HEIGHT)
}

fn solution(mut heights: Vec<i32>) -> i32 {
    heights.sort_unstable();
    let upper = &heights[heights.len() / 2..];
    let mut differences = Vec::from_iter(upper.iter().zip(&heights).map(|(high, low)| high - low));
    differences.sort_unstable();
    differences[heights.len() % 2]
}
