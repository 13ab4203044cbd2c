//! # 최솟값 만들기
//!
//! - level: 2
//! - set: 연습문제
//! - efficiency: Tested
//!
//! The least of one list goes with the greatest of the other.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const VALUE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let a = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    let b = draw.list(a.len(), |draw| draw.int(VALUE));
    (a, b)
}

fn validate(a: Vec<i32>, b: Vec<i32>) -> Validity {
    numbers_within("A", &a, LENGTH, VALUE)?;
    numbers_within("B", &b, a.len()..=a.len(), VALUE)
}

fn solution(mut a: Vec<i32>, mut b: Vec<i32>) -> i32 {
    a.sort();
    b.sort();
    a.iter().zip(b.iter().rev()).map(|(one, other)| one * other).sum()
}
