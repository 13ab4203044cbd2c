//! # 가장 큰 정사각형 찾기
//!
//! - level: 2
//! - set: 알고리즘 문제 해설
//! - efficiency: Tested
//! - unconfirmed: only one accepted solution was found under this number
//!
//! The square that ends at a cell is one wider than the least of those above, left and between.
//! This is 12905 under another number.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    // Nearly full boards are the worst case for growing a square from each cell.
    let ones = draw.kind(&[1.0, 0.9, 0.999, 0.7, 0.0, 0.1, 0.8]);
    draw.grid(rows, columns, |draw| i32::from(draw.chance(ones)))
}

fn validate(board: Vec<Vec<i32>>) -> Validity {
    rectangle("board", &board, SIDE, SIDE)?;
    each_within("board", board.iter().flatten(), 0..=1)
}

fn solution(board: Vec<Vec<i32>>) -> i32 {
    let mut sides = board;
    for row in 1..sides.len() {
        for column in 1..sides[0].len() {
            let above = sides[row - 1][column].min(sides[row - 1][column - 1]);
            sides[row][column] *= 1 + above.min(sides[row][column - 1]);
        }
    }
    sides.iter().flatten().max().unwrap().pow(2)
}
