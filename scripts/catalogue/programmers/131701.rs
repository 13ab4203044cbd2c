//! # 연속 부분 수열 합의 개수
//!
//! - level: 2
//! - set: 연습문제
//!
//! Mark the running sums of one round from each start.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 3..=1000;
const VALUE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(elements: Vec<i32>) -> Validity {
    numbers_within("elements", &elements, LENGTH, VALUE)
}

fn solution(elements: Vec<i32>) -> i32 {
    let mut is_made = vec![false; elements.iter().sum::<i32>() as usize + 1];
    for start in 0..elements.len() {
        let mut sum = 0;
        for &element in elements[start..].iter().chain(&elements[..start]) {
            sum += element as usize;
            is_made[sum] = true;
        }
    }
    is_made.into_iter().map(i32::from).sum()
}
