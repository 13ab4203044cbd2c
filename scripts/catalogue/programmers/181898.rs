//! # 가까운 1 찾기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: idx is an index of arr.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 3..=100_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let ones = draw.density();
    let arr = draw.list_of(LENGTH, |draw| i32::from(draw.chance(ones)));
    let idx = draw.int(0..arr.len() as i32);
    (arr, idx)
}

fn validate(arr: Vec<i32>, idx: i32) -> Validity {
    numbers_within("arr", &arr, LENGTH, 0..=1)?;
    within("idx", idx, 0..=i32::MAX)
}

fn solution(arr: Vec<i32>, idx: i32) -> i32 {
    (idx..arr.len() as i32).find(|&at| arr[at as usize] == 1).unwrap_or(-1)
}
