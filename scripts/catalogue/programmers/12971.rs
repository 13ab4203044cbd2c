//! # 스티커 모으기(2)
//!
//! - level: 3
//! - set: Summer/Winter Coding(~2018)
//! - efficiency: Tested
//!
//! Without the first sticker or the last, the ring is a row. A lone sticker has no neighbour.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;
const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(sticker: Vec<i32>) -> Validity {
    numbers_within("sticker", &sticker, LENGTH, VALUE)
}

fn solution(sticker: Vec<i32>) -> i32 {
    let step = |(before, best): (i32, i32), value: &i32| (best, best.max(before + value));
    let best = |row: &[i32]| row.iter().fold((0, 0), step).1;
    best(&sticker[1..]).max(best(&sticker[..sticker.len() - 1])).max(sticker[0])
}
