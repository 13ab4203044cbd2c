//! # 안전지대
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let (n, mines) = (draw.size(SIDE), draw.density());
    draw.grid(n, n, |draw| i32::from(draw.chance(mines * mines)))
}

fn validate(board: Vec<Vec<i32>>) -> Validity {
    rectangle("board", &board, SIDE, board.len()..=board.len())?;
    each_within("board", board.iter().flatten(), 0..=1)
}

fn solution(board: Vec<Vec<i32>>) -> i32 {
    let n = board.len();
    let mut is_safe = vec![vec![true; n + 2]; n + 2];
    for (row, cells) in board.iter().enumerate() {
        for column in (0..n).filter(|&column| cells[column] == 1) {
            is_safe[row..row + 3].iter_mut().for_each(|near| near[column..column + 3].fill(false));
        }
    }
    is_safe[1..=n].iter().flat_map(|row| &row[1..=n]).filter(|&&safe| safe).count() as i32
}
