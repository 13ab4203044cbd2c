//! # 내적
//!
//! - level: 1
//! - set: 월간 코드 챌린지 시즌1

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const VALUE: RangeInclusive<i32> = -1000..=1000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let length = draw.size(LENGTH);
    let a = draw.list(length, |draw| draw.int(VALUE));
    (a, draw.list(length, |draw| draw.int(VALUE)))
}

fn validate(a: Vec<i32>, b: Vec<i32>) -> Validity {
    numbers_within("a", &a, LENGTH, VALUE)?;
    numbers_within("b", &b, a.len()..=a.len(), VALUE)
}

fn solution(a: Vec<i32>, b: Vec<i32>) -> i32 {
    a.iter().zip(b).map(|(one, other)| one * other).sum()
}
