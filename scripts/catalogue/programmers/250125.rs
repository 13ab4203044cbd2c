//! # [PCCE 기출문제] 9번 / 이웃한 칸
//!
//! - level: 1
//! - set: PCCE 기출문제

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=7;
const COLOUR: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> (Vec<Vec<String>>, i32, i32) {
    let n = draw.size(SIDE);
    let colours = draw.list_of(2..=3, |draw| draw.string_of(COLOUR, LOWER));
    let board = draw.grid(n, n, |draw| draw.pick(&colours));
    (board, draw.int(0..n as i32), draw.int(0..n as i32))
}

fn validate(board: Vec<Vec<String>>, h: i32, w: i32) -> Validity {
    rectangle("board", &board, SIDE, board.len()..=board.len())?;
    each_text_within("board", board.iter().flatten(), COLOUR, LOWER)?;
    each_within("h and w", &[h, w], 0..=board.len() - 1)
}

fn solution(board: Vec<Vec<String>>, h: i32, w: i32) -> i32 {
    let (h, w) = (h as usize, w as usize);
    let around = neighbours((h, w), (board.len(), board.len()));
    around.filter(|&(row, column)| board[row][column] == board[h][w]).count() as i32
}
