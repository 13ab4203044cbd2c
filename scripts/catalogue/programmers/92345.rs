//! # 사라지는 발판
//!
//! - level: 3
//! - set: 2022 KAKAO BLIND RECRUITMENT
//!
//! Minimax. The player to move wins if the number of moves that are left is odd.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=5;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<i32>, Vec<i32>) {
    // Most small boards end the game at once, so take the greater of two sizes.
    let [rows, columns] = [(); 2].map(|()| draw.size(SIDE).max(draw.int(SIDE)));
    let holes = draw.kind(&[0.0, 0.1, 0.2, 0.35]);
    let mut board = draw.grid(rows, columns, |draw| i32::from(!draw.chance(holes)));
    let mut cells = Vec::from_iter(0..rows * columns);
    draw.shuffle(&mut cells);
    let other = if draw.chance(0.1) { 0 } else { cells.len() - 1 };
    let [aloc, bloc] = [cells[0], cells[other]].map(|cell| {
        board[cell / columns][cell % columns] = 1;
        vec![(cell / columns) as i32, (cell % columns) as i32]
    });
    (board, aloc, bloc)
}

fn validate(board: Vec<Vec<i32>>, aloc: Vec<i32>, bloc: Vec<i32>) -> Validity {
    rectangle("board", &board, SIDE, SIDE)?;
    each_within("board", board.iter().flatten(), 0..=1)?;
    for place in [aloc, bloc] {
        length_within("aloc and bloc", &place, 2..=2)?;
        let cell = board.get(place[0] as usize).and_then(|row| row.get(place[1] as usize));
        rule(cell == Some(&1), "each player must start on a platform")?;
    }
    Ok(())
}

fn moves_left(board: &mut [Vec<i32>], mover: Cell, other: Cell) -> i32 {
    if board[mover.0][mover.1] == 0 {
        return 0;
    }
    board[mover.0][mover.1] = 0;
    let merit = |moves: &i32| if moves % 2 == 1 { i32::MAX - moves } else { *moves };
    let mut best = 0;
    for next in neighbours(mover, (board.len(), board[0].len())) {
        if board[next.0][next.1] == 1 {
            best = std::cmp::max_by_key(best, 1 + moves_left(board, other, next), merit);
        }
    }
    board[mover.0][mover.1] = 1;
    best
}

fn solution(mut board: Vec<Vec<i32>>, aloc: Vec<i32>, bloc: Vec<i32>) -> i32 {
    let [a, b] = [aloc, bloc].map(|place| (place[0] as usize, place[1] as usize));
    moves_left(&mut board, a, b)
}
