//! # 폰켓몬
//!
//! - level: 1
//! - set: 해시

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=10_000;
const KIND: RangeInclusive<i32> = 1..=200_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let half = draw.size(1..=LENGTH.end() / 2);
    let count = draw.kind(&[4 * half, half, half + 1, half / 2 + 1]);
    let kinds = draw.distinct(count, KIND);
    draw.list(2 * half, |draw| draw.pick(&kinds))
}

fn validate(nums: Vec<i32>) -> Validity {
    numbers_within("nums", &nums, LENGTH, KIND)?;
    rule(nums.len().is_multiple_of(2), "the length of nums must be even")
}

fn solution(mut nums: Vec<i32>) -> i32 {
    let half = nums.len() / 2;
    nums.sort();
    nums.dedup();
    nums.len().min(half) as i32
}
