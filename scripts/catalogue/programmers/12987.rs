//! # 숫자 게임
//!
//! - level: 3
//! - set: Summer/Winter Coding(~2018)
//! - efficiency: Tested
//!
//! From the least up, each number of B beats the least one left of A, if it can.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;
const VALUE: RangeInclusive<i32> = 1..=1_000_000_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let length = draw.size(LENGTH);
    let highest = draw.kind(&[*VALUE.end(), *VALUE.end(), length as i32 + 1]);
    let a = draw.list(length, |draw| draw.int(1..=highest));
    (a, draw.list(length, |draw| draw.int(1..=highest)))
}

fn validate(a: Vec<i32>, b: Vec<i32>) -> Validity {
    numbers_within("A", &a, LENGTH, VALUE)?;
    numbers_within("B", &b, a.len()..=a.len(), VALUE)
}

fn solution(mut a: Vec<i32>, mut b: Vec<i32>) -> i32 {
    a.sort();
    b.sort();
    b.iter().fold(0, |wins, &number| wins + usize::from(number > a[wins])) as i32
}
