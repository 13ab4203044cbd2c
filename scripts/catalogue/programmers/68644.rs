//! # 두 개 뽑아서 더하기
//!
//! - level: 1
//! - set: 월간 코드 챌린지 시즌1

use crate::entry::*;
use std::collections::BTreeSet;

const LENGTH: RangeInclusive<usize> = 2..=100;
const VALUE: RangeInclusive<i32> = 0..=100;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(numbers: Vec<i32>) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, VALUE)
}

fn solution(numbers: Vec<i32>) -> Vec<i32> {
    let mut sums = BTreeSet::new();
    for (at, number) in numbers.iter().enumerate() {
        sums.extend(numbers[..at].iter().map(|earlier| earlier + number));
    }
    Vec::from_iter(sums)
}
