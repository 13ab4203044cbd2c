//! # 리코쳇 로봇
//!
//! - level: 2
//! - set: 연습문제
//!
//! A breadth-first search over the cells where the robot stops.

use crate::entry::*;
use std::collections::{BTreeMap, VecDeque};

const SIDE: RangeInclusive<usize> = 3..=100;

fn generate(draw: &mut Draw) -> Vec<String> {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    let obstacles = draw.kind(&[0.2, 0.1, 0.3, 0.2, 0.0]);
    let row =
        |draw: &mut Draw| draw.list(columns, |draw| if draw.chance(obstacles) { 'D' } else { '.' });
    let mut board = draw.list(rows, |draw| String::from_iter(row(draw)));
    draw.place(&mut board, "RG", 0);
    // A goal that is put anywhere can seldom be reached.
    let mut stops = Vec::from_iter(moves_to_stops(&board));
    stops.sort_by_key(|&(_, moves)| moves);
    let kind = draw.kind(&["farthest", "anywhere", "reached"]);
    if kind != "anywhere" && stops.len() > 1 {
        let (goal, _) =
            if kind == "farthest" { stops[stops.len() - 1] } else { draw.pick(&stops[1..]) };
        board.iter_mut().for_each(|row| *row = row.replace('G', "."));
        board[goal.0].replace_range(goal.1..=goal.1, "G");
    }
    board
}

fn validate(board: Vec<String>) -> Validity {
    rectangle::<u8>("board", &board, SIDE, SIDE)?;
    each_text_within("board", &board, SIDE, ".DRG")?;
    let is_single = |mark: char| board.concat().matches(mark).count() == 1;
    rule(is_single('R') && is_single('G'), "board must have one R and one G")
}

fn find(board: &[String], mark: char) -> Cell {
    let at = board.concat().find(mark).unwrap();
    (at / board[0].len(), at % board[0].len())
}

fn moves_to_stops(board: &[String]) -> BTreeMap<Cell, i32> {
    let step = |(row, column): Cell, (down, right): (isize, isize)| {
        let next = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (*board.get(next.0)?.as_bytes().get(next.1)? != b'D').then_some(next)
    };
    let mut stops = BTreeMap::new();
    let mut queue = VecDeque::from([(find(board, 'R'), 0)]);
    while let Some((cell, moves)) = queue.pop_front() {
        if stops.contains_key(&cell) {
            continue;
        }
        stops.insert(cell, moves);
        for way in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let slide = std::iter::successors(Some(cell), |&cell| step(cell, way));
            queue.push_back((slide.last().unwrap(), moves + 1));
        }
    }
    stops
}

fn solution(board: Vec<String>) -> i32 {
    *moves_to_stops(&board).get(&find(&board, 'G')).unwrap_or(&-1)
}
