//! # 산 모양 타일링
//!
//! - level: 3
//! - set: 2024 KAKAO WINTER INTERNSHIP
//!
//! An inverted triangle stays alone or joins one neighbour. It cannot join the left one if the last
//! inverted triangle took that, and there are as many such tilings as there were one step earlier.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;
const MODULUS: i32 = 10_007;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    let tops = draw.list_of(LENGTH, |draw| draw.int(0..=1));
    (tops.len() as i32, tops)
}

fn validate(n: i32, tops: Vec<i32>) -> Validity {
    within("n", n, LENGTH)?;
    numbers_within("tops", &tops, n..=n, 0..=1)
}

fn solution(_n: i32, tops: Vec<i32>) -> i32 {
    let step = |(before, last): (i32, i32), top: i32| {
        (last, (last * (3 + top) - before).rem_euclid(MODULUS))
    };
    tops.into_iter().fold((0, 1), step).1
}
