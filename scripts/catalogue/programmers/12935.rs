//! # 제일 작은 수 제거하기
//!
//! - level: 1
//! - set: 연습문제
//!
//! Assumed: there are at most 10,000 numbers, each within a million of 0.

use crate::entry::*;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let length = draw.size(1..=10_000);
    let lowest = draw.kind(&[1, -1_000_000, 0]);
    draw.distinct(length, lowest..=1_000_000)
}

fn validate(arr: Vec<i32>) -> Validity {
    rule(!arr.is_empty(), "arr may not be empty")?;
    no_repeats("arr", arr)
}

fn solution(mut arr: Vec<i32>) -> Vec<i32> {
    let least = *arr.iter().min().unwrap();
    arr.retain(|&value| value != least);
    if arr.is_empty() {
        vec![-1]
    } else {
        arr
    }
}
