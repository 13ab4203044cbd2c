//! # 배열 만들기 3
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! An interval may start at 0, as in the example, though the stated bound is 1.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;
const VALUE: RangeInclusive<i32> = 1..=99;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<Vec<i32>>) {
    let arr = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    let intervals = draw.list(2, |draw| {
        let (first, last) = draw.interval(0..arr.len() as i32);
        vec![first, last]
    });
    (arr, intervals)
}

fn validate(arr: Vec<i32>, intervals: Vec<Vec<i32>>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)?;
    rectangle("intervals", &intervals, 2..=2, 2..=2)?;
    each_within("intervals", intervals.iter().flatten(), 0..=arr.len() - 1)?;
    rule(intervals.iter().all(|ends| ends.is_sorted()), "an interval may not end before it starts")
}

fn solution(arr: Vec<i32>, intervals: Vec<Vec<i32>>) -> Vec<i32> {
    intervals.iter().flat_map(|ends| ends[0]..=ends[1]).map(|at| arr[at as usize]).collect()
}
