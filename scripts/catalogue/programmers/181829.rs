//! # 이차원 배열 대각선 순회하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: a cell may be 0, which the stated bounds exclude, since the example has one.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 0..=10_000;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, i32) {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    let board = draw.grid(rows, columns, |draw| draw.int(1..=*VALUE.end()));
    (board, draw.int(0..rows + columns) as i32)
}

fn validate(board: Vec<Vec<i32>>, k: i32) -> Validity {
    rectangle("board", &board, SIDE, SIDE)?;
    each_within("board", board.iter().flatten(), VALUE)?;
    within("k", k, 0..=board.len() + board[0].len() - 1)
}

fn solution(board: Vec<Vec<i32>>, k: i32) -> i32 {
    let widths = (1..=k as usize + 1).rev();
    board.iter().zip(widths).flat_map(|(row, width)| row.iter().take(width)).sum()
}
