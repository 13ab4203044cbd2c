//! # N개의 최소공배수
//!
//! - level: 2
//! - set: 연습문제
//!
//! Assumed: the answer fits 32 bits even when multiplied by one more of the numbers.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=15;
const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let limit = draw.kind(&[i32::MAX / VALUE.end(), 10_000, 200_000]);
    let mut arr = Vec::new();
    for _ in 0..draw.size(LENGTH) {
        let fits = |&next: &i32| lcm(&[&arr[..], &[next]].concat()) <= limit.into();
        let options = Vec::from_iter(VALUE.filter(fits));
        arr.push(draw.pick(&options));
    }
    draw.shuffle(&mut arr);
    arr
}

fn lcm(numbers: &[i32]) -> i64 {
    let join = |multiple: i64, next: i64| (multiple / gcd(multiple, next)).saturating_mul(next);
    numbers.iter().map(|&number| number.into()).fold(1, join)
}

fn validate(arr: Vec<i32>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)?;
    rule(lcm(&arr) <= i32::MAX.into(), "the answer must fit 32 bits")
}

fn solution(arr: Vec<i32>) -> i32 {
    lcm(&arr) as i32
}
