//! # 피자 나눠 먹기 (3)
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const SLICES: RangeInclusive<i32> = 2..=10;
const PEOPLE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (i32, i32) {
    (draw.int(SLICES), draw.int(PEOPLE))
}

fn validate(slice: i32, n: i32) -> Validity {
    within("slice", slice, SLICES)?;
    within("n", n, PEOPLE)
}

fn solution(slice: i32, n: i32) -> i32 {
    (n + slice - 1) / slice
}
