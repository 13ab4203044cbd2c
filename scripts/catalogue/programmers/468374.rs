//! # 카카오 앱 정리하기
//!
//! - level: 3
//! - set: 2025 카카오 하반기 1차
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Push on a board whose edges are joined, and push again any app that lies across the seam. That
//! ends, because no app has to go round more than once.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 2..=10;
const COMMANDS: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    let mut board = vec![vec![0; columns]; rows];
    let widest = draw.kind(&[3, 2, 4, 1, *SIDE.end()]).min(rows).min(columns);
    let mut apps = 0;
    for _ in 0..draw.kind(&[rows * columns, rows + columns, 3 * rows * columns, 3]) {
        let side = draw.int(1..=widest);
        let (top, left) = (draw.int(0..=rows - side), draw.int(0..=columns - side));
        let band = &mut board[top..top + side];
        if band.iter().all(|row| row[left..left + side].iter().all(|&id| id == 0)) {
            apps += 1;
            band.iter_mut().for_each(|row| row[left..left + side].fill(apps));
        }
    }
    (board, draw.list_of(COMMANDS, |draw| vec![draw.int(1..=apps), draw.int(1..=4)]))
}

fn cells_of(board: &[Vec<i32>], id: i32) -> Vec<Cell> {
    let all = (0..board.len()).flat_map(|row| (0..board[0].len()).map(move |column| (row, column)));
    all.filter(|&(row, column)| board[row][column] == id).collect()
}

fn validate(board: Vec<Vec<i32>>, commands: Vec<Vec<i32>>) -> Validity {
    rectangle("board", &board, SIDE, SIDE)?;
    each_within("board", board.iter().flatten(), 0..=100)?;
    let apps = *board.iter().flatten().max().unwrap();
    for id in 1..=apps {
        let cells = cells_of(&board, id);
        let &(top, left) = cells.first().ok_or("no ID may be left out")?;
        let side = cells.len().isqrt();
        let square = (0..side * side).map(|at| (top + at / side, left + at % side));
        rule(square.eq(cells), "each app must be a square")?;
    }
    rectangle("commands", &commands, COMMANDS, 2..=2)?;
    for command in commands {
        within("ID", command[0], 1..=apps)?;
        within("arrow", command[1], 1..=4)?;
    }
    Ok(())
}

fn push_right(board: &mut [Vec<i32>], id: i32) {
    let width = board[0].len();
    let mut moving = vec![id];
    let mut cells = Vec::new();
    while let Some(app) = moving.pop() {
        for (row, column) in cells_of(board, app) {
            let next = (column + 1) % width;
            board[row][column] = 0;
            moving.extend(Some(board[row][next]).filter(|&ahead| ahead != 0 && ahead != app));
            cells.push((row, next, app));
        }
    }
    for (row, column, app) in cells {
        board[row][column] = app;
    }
    let is_split = |row: &&Vec<i32>| {
        row[0] != 0 && row[0] == row[width - 1] && row.iter().any(|&it| it != row[0])
    };
    if let Some(split) = board.iter().find(is_split).map(|row| row[0]) {
        push_right(board, split);
    }
}

fn solution(mut board: Vec<Vec<i32>>, commands: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    for command in commands {
        // The board makes one whole turn anticlockwise, so that each arrow points right once.
        for arrow in 1..=4 {
            if arrow == command[1] {
                push_right(&mut board, command[0]);
            }
            let column = |at: usize| Vec::from_iter(board.iter().map(|row| row[at]));
            board = (0..board[0].len()).rev().map(column).collect();
        }
    }
    board
}
