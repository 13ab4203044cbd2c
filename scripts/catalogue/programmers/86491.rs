//! # 최소직사각형
//!
//! - level: 1
//! - set: 완전탐색
//!
//! Turn every card so that its longer side lies the same way.

use crate::entry::*;

const CARDS: RangeInclusive<usize> = 1..=10_000;
const SIDE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    draw.list_of(CARDS, |draw| vec![draw.int(SIDE), draw.int(SIDE)])
}

fn validate(sizes: Vec<Vec<i32>>) -> Validity {
    rectangle("sizes", &sizes, CARDS, 2..=2)?;
    each_within("sizes", sizes.iter().flatten(), SIDE)
}

fn solution(sizes: Vec<Vec<i32>>) -> i32 {
    let shorter_sides = sizes.iter().map(|card| card[0].min(card[1]));
    sizes.iter().flatten().max().unwrap() * shorter_sides.max().unwrap()
}
