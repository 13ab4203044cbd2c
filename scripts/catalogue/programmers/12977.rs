//! # 소수 만들기
//!
//! - level: 1
//! - set: Summer/Winter Coding(~2018)
//!
//! Triples with the same sum each count.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 3..=50;
const VALUE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let length = draw.size(LENGTH);
    draw.distinct(length, VALUE)
}

fn validate(nums: Vec<i32>) -> Validity {
    numbers_within("nums", &nums, LENGTH, VALUE)?;
    no_repeats("nums", nums)
}

fn solution(nums: Vec<i32>) -> i32 {
    let mut count = 0;
    for (last, third) in nums.iter().enumerate() {
        for (middle, second) in nums[..last].iter().enumerate() {
            let sums = nums[..middle].iter().map(|first| first + second + third);
            count += sums.filter(|&sum| is_prime(sum.into())).count() as i32;
        }
    }
    count
}
