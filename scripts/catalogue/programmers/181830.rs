//! # 정사각형으로 만들기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    draw.grid(rows, columns, |draw| draw.int(VALUE))
}

fn validate(arr: Vec<Vec<i32>>) -> Validity {
    rectangle("arr", &arr, SIDE, SIDE)?;
    each_within("arr", arr.iter().flatten(), VALUE)
}

fn solution(mut arr: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let side = arr.len().max(arr[0].len());
    arr.resize(side, Vec::new());
    arr.iter_mut().for_each(|row| row.resize(side, 0));
    arr
}
