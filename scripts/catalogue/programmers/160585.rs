//! # 혼자서 하는 틱택토
//!
//! - level: 2
//! - set: 연습문제
//!
//! O has as many marks as X or one more, and only the player who moved last may have a line.

use crate::entry::*;

const SIDE: usize = 3;
const LINES: [[usize; SIDE]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn generate(draw: &mut Draw) -> Vec<String> {
    // Counts that are right leave it to the lines. A full board may have two lines of O.
    let crosses = draw.pick(&[0, 1, 2, 3, 3, 3, 4, 4, 4, 5]);
    let noughts = (crosses + draw.pick(&[0, 0, 0, 1, 1, 1, 1, -1, 2, 4])).max(0);
    let marks = "X".repeat(crosses as usize) + &"O".repeat(noughts as usize);
    let mut cells = Vec::from_iter(marks.chars());
    cells.resize(SIDE * SIDE, '.');
    draw.shuffle(&mut cells);
    cells.chunks(SIDE).map(String::from_iter).collect()
}

fn validate(board: Vec<String>) -> Validity {
    length_within("board", &board, SIDE..=SIDE)?;
    each_text_within("board", &board, SIDE..=SIDE, "OX.")
}

fn solution(board: Vec<String>) -> i32 {
    let cells = board.concat().into_bytes();
    let count = |mark: u8| cells.iter().filter(|&&cell| cell == mark).count() as i32;
    let has_line = |mark: u8| LINES.iter().any(|line| line.iter().all(|&at| cells[at] == mark));
    match count(b'O') - count(b'X') {
        0 => i32::from(!has_line(b'O')),
        1 => i32::from(!has_line(b'X')),
        _ => 0,
    }
}
