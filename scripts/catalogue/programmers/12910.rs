//! # 나누어 떨어지는 숫자 배열
//!
//! - level: 1
//! - set: 연습문제
//!
//! Assumed: there are at most 10,000 numbers, and none is over 100,000.

use crate::entry::*;

const NATURAL: RangeInclusive<i32> = 1..=i32::MAX;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let length = draw.size(1..=10_000);
    let highest = draw.pick(&[3 * length as i32, 100_000]);
    let arr = draw.distinct(length, 1..=highest);
    let (small, member, any) = (draw.int(1..=5), draw.pick(&arr), draw.log_uniform(1..=highest));
    (arr, draw.kind(&[small, member, small, any]))
}

fn validate(arr: Vec<i32>, divisor: i32) -> Validity {
    numbers_within("arr", &arr, NATURAL, NATURAL)?;
    no_repeats("arr", arr)?;
    within("divisor", divisor, NATURAL)
}

fn solution(mut arr: Vec<i32>, divisor: i32) -> Vec<i32> {
    arr.retain(|number| number % divisor == 0);
    arr.sort();
    if arr.is_empty() {
        vec![-1]
    } else {
        arr
    }
}
