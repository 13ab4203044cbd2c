//! # 행렬의 덧셈
//!
//! - level: 1
//! - set: 연습문제
//!
//! Assumed: the numbers are from 0 to 10,000.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=500;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    [(); 2].map(|()| draw.grid(rows, columns, |draw| draw.int(0..=10_000))).into()
}

fn validate(arr1: Vec<Vec<i32>>, arr2: Vec<Vec<i32>>) -> Validity {
    rectangle("arr1", &arr1, SIDE, SIDE)?;
    let (rows, columns) = (arr1.len(), arr1[0].len());
    rectangle("arr2", &arr2, rows..=rows, columns..=columns)
}

fn solution(mut arr1: Vec<Vec<i32>>, arr2: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    for (sum, more) in arr1.iter_mut().flatten().zip(arr2.concat()) {
        *sum += more;
    }
    arr1
}
