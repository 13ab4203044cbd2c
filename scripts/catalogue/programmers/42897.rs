//! # 도둑질
//!
//! - level: 4
//! - set: 동적계획법(Dynamic Programming)
//! - efficiency: Tested
//!
//! Without the first house or the last, the ring is a row.

use crate::entry::*;

const HOUSES: RangeInclusive<usize> = 3..=1_000_000;
const MONEY: RangeInclusive<i32> = 0..=1000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(HOUSES, |draw| draw.int(MONEY))
}

fn validate(money: Vec<i32>) -> Validity {
    numbers_within("money", &money, HOUSES, MONEY)
}

fn solution(money: Vec<i32>) -> i32 {
    let step = |(before, best): (i32, i32), value: &i32| (best, best.max(before + value));
    let best = |row: &[i32]| row.iter().fold((0, 0), step).1;
    best(&money[1..]).max(best(&money[..money.len() - 1]))
}
