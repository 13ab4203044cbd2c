//! # 리틀 프렌즈 사천성
//!
//! - level: 3
//! - set: 2017 카카오코드 본선
//!
//! A removal never hinders another, so each time take the first letter that can go.

use crate::entry::*;
use std::collections::BTreeMap;

const SIDE: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<String>) {
    let (m, n) = (draw.size(SIDE), draw.size(SIDE));
    draw.require(m * n > 1);
    let mut board = vec![vec![b'.'; n]; m];
    let mut letters = UPPER.as_bytes().to_vec();
    draw.shuffle(&mut letters);
    letters.truncate(draw.size(1..=letters.len().min(m * n / 2)));
    // A pair that has a way past all before it can be removed before them.
    let carelessness = draw.kind(&[0.0, 0.0, 0.5]);
    let mut free = Vec::from_iter(draw.permutation(m * n).iter().map(|at| (at / n, at % n)));
    let walls = draw.int(0..=((m * n - 2) / 4).min(m + n));
    for (row, column) in free.drain(..walls) {
        board[row][column] = b'*';
    }
    for letter in letters {
        let Some(one) = free.pop() else { break };
        let is_careless = draw.chance(carelessness);
        if let Some(at) = free.iter().position(|&other| is_careless || can_join(&board, one, other))
        {
            for (row, column) in [one, free.remove(at)] {
                board[row][column] = letter;
            }
        }
    }
    draw.require(!tiles(&board).is_empty());
    (m as i32, n as i32, board.into_iter().map(|row| String::from_utf8(row).unwrap()).collect())
}

fn can_join(board: &[Vec<u8>], one: Cell, other: Cell) -> bool {
    let is_open = |cell: Cell| cell == one || cell == other || board[cell.0][cell.1] == b'.';
    let between = |from: usize, to: usize| from.min(to)..=from.max(to);
    [(one.0, other.1), (other.0, one.1)].into_iter().any(|corner| {
        between(one.0, other.0).all(|row| is_open((row, corner.1)))
            && between(one.1, other.1).all(|column| is_open((corner.0, column)))
    })
}

fn tiles(board: &[impl AsRef<[u8]>]) -> BTreeMap<u8, Vec<Cell>> {
    let mut tiles = BTreeMap::<u8, Vec<Cell>>::new();
    for (row, symbols) in board.iter().enumerate() {
        for (column, &symbol) in symbols.as_ref().iter().enumerate() {
            if symbol.is_ascii_uppercase() {
                tiles.entry(symbol).or_default().push((row, column));
            }
        }
    }
    tiles
}

fn validate(m: i32, n: i32, board: Vec<String>) -> Validity {
    each_within("m and n", &[m, n], SIDE)?;
    length_within("board", &board, m..=m)?;
    each_text_within("board", &board, n..=n, &format!(".*{UPPER}"))?;
    let tiles = tiles(&board);
    rule(!tiles.is_empty(), "there must be a tile")?;
    rule(tiles.values().all(|cells| cells.len() == 2), "each letter must occur twice")
}

fn solution(_m: i32, _n: i32, board: Vec<String>) -> String {
    let mut board = Vec::from_iter(board.into_iter().map(String::into_bytes));
    let mut left = tiles(&board);
    let mut order = String::new();
    while let Some((&letter, _)) = left.iter().find(|(_, ends)| can_join(&board, ends[0], ends[1]))
    {
        for (row, column) in left.remove(&letter).unwrap() {
            board[row][column] = b'.';
        }
        order.push(letter.into());
    }
    if left.is_empty() {
        order
    } else {
        "IMPOSSIBLE".to_string()
    }
}
