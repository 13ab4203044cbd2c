//! # 블록 게임
//!
//! - level: 4
//! - set: 2019 KAKAO BLIND RECRUITMENT
//!
//! A block can go once the two gaps in its bounding box are open to the top. Each of the 12 shapes is
//! a line of three cells with one more beside it.

use crate::entry::*;
use std::collections::BTreeMap;

const SIDE: RangeInclusive<usize> = 4..=50;
const MOST_BLOCKS: usize = 200;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let n = draw.size(SIDE);
    let mut board = vec![vec![0; n]; n];
    let mut numbers = draw.distinct(MOST_BLOCKS, 1..=MOST_BLOCKS as i32);
    // Only five shapes can go. With mostly those, one removal leads to the next.
    let any_shape = draw.kind(&[0.0, 0.2, 1.0, 0.05]);
    for _ in 0..draw.pick(&[n / 2, n * n / 4, n * n]) {
        let (is_flat, line, bump) = match draw.chance(any_shape) {
            true => (draw.chance(0.5), draw.int(0..2), draw.int(0..3)),
            false => {
                draw.pick(&[(true, 1, 0), (true, 1, 1), (true, 1, 2), (false, 0, 2), (false, 1, 2)])
            }
        };
        let (across, along) = (draw.int(0..n - 1), draw.int(0..n - 2));
        let shape = [(line, 0), (line, 1), (line, 2), (1 - line, bump)];
        let cells =
            shape.map(
                |(a, b)| if is_flat { (across + a, along + b) } else { (along + b, across + a) },
            );
        if cells.iter().all(|&(row, column)| board[row][column] == 0) {
            let Some(number) = numbers.pop() else { break };
            cells.iter().for_each(|&(row, column)| board[row][column] = number);
        }
    }
    board
}

fn blocks(board: &[Vec<i32>]) -> Vec<Vec<Cell>> {
    let mut blocks: BTreeMap<i32, Vec<Cell>> = BTreeMap::new();
    for (y, row) in board.iter().enumerate() {
        for (x, &number) in row.iter().enumerate().filter(|(_, &number)| number != 0) {
            blocks.entry(number).or_default().push((y, x));
        }
    }
    blocks.into_values().collect()
}

fn gaps(block: &[Cell]) -> Vec<Cell> {
    let columns = block.iter().map(|cell| cell.1);
    let (left, right) = (columns.clone().min().unwrap(), columns.max().unwrap());
    let rows = block[0].0..=block[block.len() - 1].0;
    let cells = rows.flat_map(|row| (left..=right).map(move |column| (row, column)));
    cells.filter(|cell| !block.contains(cell)).collect()
}

fn validate(board: Vec<Vec<i32>>) -> Validity {
    rectangle("board", &board, SIDE, board.len()..=board.len())?;
    each_within("board", board.iter().flatten(), 0..=MOST_BLOCKS)?;
    for block in blocks(&board) {
        let has = |row, column| block.contains(&(row, column));
        let starts_line =
            |&(y, x): &Cell| has(y, x + 1) && has(y, x + 2) || has(y + 1, x) && has(y + 2, x);
        let is_shape = block.len() == 4 && gaps(&block).len() == 2 && block.iter().any(starts_line);
        let is_joined =
            |&cell: &Cell| neighbours(cell, (board.len(), board.len())).any(|(y, x)| has(y, x));
        rule(is_shape && block.iter().all(is_joined), "each block must be an L, a J or a T")?;
    }
    Ok(())
}

fn solution(mut board: Vec<Vec<i32>>) -> i32 {
    let mut left = blocks(&board);
    let count = left.len();
    loop {
        let is_open = |&(row, column): &Cell| board[..=row].iter().all(|above| above[column] == 0);
        let Some(at) = left.iter().position(|block| gaps(block).iter().all(is_open)) else {
            return (count - left.len()) as i32;
        };
        left.swap_remove(at).iter().for_each(|&(row, column)| board[row][column] = 0);
    }
}
