//! # n의 배수 고르기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const DIVISOR: RangeInclusive<i32> = 1..=10_000;
const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 1..=100_000;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    let n = draw.log_uniform(DIVISOR);
    let numlist = draw.list_of(LENGTH, |draw| match draw.chance(0.5) {
        true => n * draw.int(1..=VALUE.end() / n),
        false => draw.int(VALUE),
    });
    (n, numlist)
}

fn validate(n: i32, numlist: Vec<i32>) -> Validity {
    within("n", n, DIVISOR)?;
    numbers_within("numlist", &numlist, LENGTH, VALUE)
}

fn solution(n: i32, numlist: Vec<i32>) -> Vec<i32> {
    numlist.into_iter().filter(|number| number % n == 0).collect()
}
