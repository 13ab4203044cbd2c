//! # 2차원 동전 뒤집기
//!
//! - level: 3
//! - set: 연습문제
//!
//! Whether the first row is flipped settles each column, and the columns settle the other rows.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    let beginning = draw.grid(rows, columns, |draw| draw.int(0..=1));
    let [row_flips, column_flips] = [rows, columns].map(|count| {
        let flipping = draw.pick(&[0.5, 0.2, 0.8]);
        draw.list(count, |draw| i32::from(draw.chance(flipping)))
    });
    let mut target = beginning.clone();
    for (row, row_flip) in target.iter_mut().zip(row_flips) {
        for (coin, column_flip) in row.iter_mut().zip(&column_flips) {
            *coin ^= row_flip ^ column_flip;
        }
    }
    if draw.kind(&[false, false, true]) {
        target[draw.int(0..rows)][draw.int(0..columns)] ^= 1;
    }
    (beginning, target)
}

fn validate(beginning: Vec<Vec<i32>>, target: Vec<Vec<i32>>) -> Validity {
    rectangle("beginning", &beginning, SIDE, SIDE)?;
    let (rows, columns) = (beginning.len(), beginning[0].len());
    rectangle("target", &target, rows..=rows, columns..=columns)?;
    each_within("the coins", beginning.iter().chain(&target).flatten(), 0..=1)
}

fn solution(beginning: Vec<Vec<i32>>, target: Vec<Vec<i32>>) -> i32 {
    let (rows, columns) = (beginning.len(), beginning[0].len());
    let change = |row: usize, column: usize| beginning[row][column] ^ target[row][column];
    let row_flip = |row: usize| change(row, 0) ^ change(0, 0);
    let fits = |row: usize| {
        (0..columns).all(|column| change(row, column) == row_flip(row) ^ change(0, column))
    };
    if !(0..rows).all(fits) {
        return -1;
    }
    let flips: i32 =
        (0..rows).map(row_flip).chain((0..columns).map(|column| change(0, column))).sum();
    flips.min((rows + columns) as i32 - flips)
}
