//! # 무작위로 K개의 수 뽑기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;
use std::collections::HashSet;

const LENGTH: RangeInclusive<usize> = 1..=100_000;
const VALUE: RangeInclusive<i32> = 0..=100_000;
const WANTED: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let arr = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    (arr, draw.size(WANTED) as i32)
}

fn validate(arr: Vec<i32>, k: i32) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)?;
    within("k", k, WANTED)
}

fn solution(mut arr: Vec<i32>, k: i32) -> Vec<i32> {
    let mut seen = HashSet::new();
    arr.retain(|&value| seen.insert(value));
    arr.resize(k as usize, -1);
    arr
}
