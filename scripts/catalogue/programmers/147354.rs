//! # 테이블 해시 함수
//!
//! - level: 2
//! - set: 연습문제

use crate::entry::*;
use std::cmp::Reverse;

const ROWS: RangeInclusive<usize> = 1..=2500;
const COLUMNS: RangeInclusive<usize> = 1..=500;
const VALUE: RangeInclusive<i32> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, i32, i32, i32) {
    let (rows, columns) = (draw.size(ROWS), draw.size(COLUMNS));
    // With few values the sorted column has ties.
    let highest = draw.kind(&[*VALUE.end(), 3, 20]);
    let mut data = draw.grid(rows, columns, |draw| draw.int(1..=highest));
    for (row, key) in data.iter_mut().zip(draw.distinct(rows, VALUE)) {
        row[0] = key;
    }
    let (row_begin, row_end) = draw.interval(1..=rows as i32);
    (data, draw.int(1..=columns as i32), row_begin, row_end)
}

fn validate(data: Vec<Vec<i32>>, col: i32, row_begin: i32, row_end: i32) -> Validity {
    rectangle("data", &data, ROWS, COLUMNS)?;
    each_within("data", data.iter().flatten(), VALUE)?;
    no_repeats("the first column", data.iter().map(|row| row[0]))?;
    within("col", col, 1..=data[0].len())?;
    within("row_end", row_end, 1..=data.len())?;
    within("row_begin", row_begin, 1..=row_end)
}

fn solution(mut data: Vec<Vec<i32>>, col: i32, row_begin: i32, row_end: i32) -> i32 {
    data.sort_by_key(|row| (row[col as usize - 1], Reverse(row[0])));
    let sum =
        |number: i32| data[number as usize - 1].iter().map(|value| value % number).sum::<i32>();
    (row_begin..=row_end).fold(0, |hash, number| hash ^ sum(number))
}
