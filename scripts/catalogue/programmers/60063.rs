//! # 블록 이동하기
//!
//! - level: 3
//! - set: 2020 KAKAO BLIND RECRUITMENT
//!
//! A breadth-first search over pairs of cells. The robot can turn towards a side just when it can
//! slide there.

use crate::entry::*;
use std::collections::{HashSet, VecDeque};

const SIDE: RangeInclusive<usize> = 5..=100;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let n = draw.size(SIDE);
    let mut board = vec![vec![0; n]; n];
    // Walls go up in batches, and only those stay that leave a way. Many make the way wind.
    let batches = draw.kind(&[0, 60, 25, 100, 10]);
    let mut cells = Vec::from_iter(2..n * n - 1);
    draw.shuffle(&mut cells);
    for batch in cells.chunks(n * n / 100 + 1).take(batches) {
        let mut walled = board.clone();
        for cell in batch {
            walled[cell / n][cell % n] = 1;
        }
        if shortest_time(&walled).is_some() {
            board = walled;
        }
    }
    board
}

fn shortest_time(board: &[Vec<i32>]) -> Option<i32> {
    let n = board.len() as i32;
    let is_open = |&(row, column): &(i32, i32)| {
        row.min(column) >= 0 && row.max(column) < n && board[row as usize][column as usize] == 0
    };
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([([(0, 0), (0, 1)], 0)]);
    while let Some((robot, time)) = queue.pop_front() {
        if robot[1] == (n - 1, n - 1) {
            return Some(time);
        }
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let slid = robot.map(|(row, column)| (row + down, column + right));
            if !slid.iter().all(is_open) {
                continue;
            }
            // Along the robot's length, the last two only repeat the first or the robot itself.
            for mut next in [slid, [robot[0], slid[0]], [robot[1], slid[1]]] {
                next.sort();
                if seen.insert(next) {
                    queue.push_back((next, time + 1));
                }
            }
        }
    }
    None
}

fn validate(board: Vec<Vec<i32>>) -> Validity {
    rectangle("board", &board, SIDE, board.len()..=board.len())?;
    each_within("board", board.iter().flatten(), 0..=1)?;
    rule(board[0][..2] == [0, 0], "the robot must start on open cells")?;
    rule(shortest_time(&board).is_some(), "the robot must be able to reach the goal")
}

fn solution(board: Vec<Vec<i32>>) -> i32 {
    shortest_time(&board).unwrap()
}
