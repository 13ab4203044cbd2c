//! # 행렬의 곱셈
//!
//! - level: 2
//! - set: 연습문제

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 2..=100;
const VALUE: RangeInclusive<i32> = -10..=20;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let [rows, shared, columns] = [(); 3].map(|()| draw.size(SIDE));
    let arr1 = draw.grid(rows, shared, |draw| draw.int(VALUE));
    (arr1, draw.grid(shared, columns, |draw| draw.int(VALUE)))
}

fn validate(arr1: Vec<Vec<i32>>, arr2: Vec<Vec<i32>>) -> Validity {
    for (name, matrix) in [("arr1", &arr1), ("arr2", &arr2)] {
        rectangle(name, matrix, SIDE, SIDE)?;
        each_within(name, matrix.iter().flatten(), VALUE)?;
    }
    rule(arr1[0].len() == arr2.len(), "arr1 must have as many columns as arr2 has rows")
}

fn solution(arr1: Vec<Vec<i32>>, arr2: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let cell = |row: &[i32], column: usize| -> i32 {
        row.iter().zip(&arr2).map(|(factor, other)| factor * other[column]).sum()
    };
    arr1.iter().map(|row| (0..arr2[0].len()).map(|column| cell(row, column)).collect()).collect()
}
