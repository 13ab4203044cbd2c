//! # [카카오 인턴] 경주로 건설
//!
//! - level: 3
//! - set: 2020 카카오 인턴십
//!
//! Dijkstra's algorithm on a cell and the axis along which it was entered.

use crate::entry::*;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

const SIDE: RangeInclusive<usize> = 3..=25;
const STEP: i32 = 100;
const CORNER: i32 = 500;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let n = draw.size(SIDE);
    if n >= 5 && draw.kind(&[false, false, true]) {
        return dearer_arrival_wins(draw, n);
    }
    let walls = draw.pick(&[0.25, 0.35, 0.15, 0.0]);
    let board = |draw: &mut Draw| {
        let mut board = draw.grid(n, n, |draw| i32::from(draw.chance(walls)));
        board[0][0] = 0;
        board[n - 1][n - 1] = 0;
        board
    };
    draw.until(board, |board| least_cost(board).is_some())
}

/// Two roads meet, and the one that cost more so far saves a corner afterwards. That defeats a
/// search with one cost for each cell.
fn dearer_arrival_wins(draw: &mut Draw, n: usize) -> Vec<Vec<i32>> {
    let (row, column) = (draw.int(3..n - 1), draw.int(2..n - 1));
    let corners = [
        vec![
            (0, 0),
            (0, n - 1),
            (row - 1, n - 1),
            (row - 1, column),
            (n - 1, column),
            (n - 1, n - 1),
        ],
        vec![(0, 0), (row + 1, 0), (row + 1, 1), (row, 1), (row, column)],
    ];
    let mut board = vec![vec![1; n]; n];
    let is_transposed = draw.chance(0.5);
    for leg in corners.iter().flat_map(|road| road.windows(2)) {
        let (top, bottom) = unordered(&leg[0].0, &leg[1].0);
        let (left, right) = unordered(&leg[0].1, &leg[1].1);
        for (y, x) in (top..=bottom).flat_map(|y| (left..=right).map(move |x| (y, x))) {
            let (y, x) = if is_transposed { (x, y) } else { (y, x) };
            board[y][x] = 0;
        }
    }
    board
}

fn least_cost(board: &[Vec<i32>]) -> Option<i32> {
    let n = board.len();
    let mut queue = BinaryHeap::from([false, true].map(|axis| Reverse((0, (0, 0), axis))));
    let mut settled = HashSet::new();
    while let Some(Reverse((cost, cell, was_level))) = queue.pop() {
        if cell == (n - 1, n - 1) {
            return Some(cost);
        }
        if settled.insert((cell, was_level)) {
            for next in neighbours(cell, (n, n)).filter(|&(row, column)| board[row][column] == 0) {
                let is_level = next.0 == cell.0;
                let corner = if is_level == was_level { 0 } else { CORNER };
                queue.push(Reverse((cost + STEP + corner, next, is_level)));
            }
        }
    }
    None
}

fn validate(board: Vec<Vec<i32>>) -> Validity {
    rectangle("board", &board, SIDE, board.len()..=board.len())?;
    each_within("board", board.iter().flatten(), 0..=1)?;
    rule(board[0][0] == 0 && least_cost(&board).is_some(), "a road must be possible")
}

fn solution(board: Vec<Vec<i32>>) -> i32 {
    least_cost(&board).unwrap()
}
