//! # 특별한 이차원 배열 2
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let n = draw.size(SIDE);
    let mut arr = draw.grid(n, n, |draw| draw.int(VALUE));
    mirror(&mut arr);
    for _ in 0..draw.kind(&[0, 1, 1, n]) {
        arr[draw.int(0..n)][draw.int(0..n)] = draw.int(VALUE);
    }
    arr
}

fn validate(arr: Vec<Vec<i32>>) -> Validity {
    rectangle("arr", &arr, SIDE, arr.len()..=arr.len())?;
    each_within("arr", arr.iter().flatten(), VALUE)
}

fn solution(arr: Vec<Vec<i32>>) -> i32 {
    i32::from((0..arr.len()).all(|i| (0..i).all(|j| arr[i][j] == arr[j][i])))
}
