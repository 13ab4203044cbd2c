//! # 퍼즐 조각 채우기
//!
//! - level: 3
//! - set: 깊이/너비 우선 탐색(DFS/BFS)
//!
//! A piece must fill a hole exactly, so match shapes by the least of their four rotations.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 3..=50;
const CELLS: RangeInclusive<usize> = 1..=6;

type Shape = Vec<Cell>;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let side = draw.size(SIDE);
    // Both grids draw on the same few shapes, which may be mirrored and so only seem to fit.
    let shapes = Vec::from_iter((0..draw.size(1..=40)).map(|_| grow(draw)));
    let [game_board, table] = [0, 1].map(|mark| {
        let mut grid = vec![vec![1 - mark; side]; side];
        for _ in 0..draw.pick(&[side * side, side, 2 * side * side]) {
            let mut shape = rotations(draw.pick(&shapes)).swap_remove(draw.int(0..4));
            let (top, left, is_mirrored) = (draw.int(0..side), draw.int(0..side), draw.chance(0.3));
            for cell in &mut shape {
                let (row, column) = if is_mirrored { (cell.1, cell.0) } else { *cell };
                *cell = (top + row, left + column);
            }
            let is_clear = |&cell: &Cell| {
                let mut around = neighbours(cell, (side, side)).chain([cell]);
                cell.0.max(cell.1) < side && around.all(|(row, column)| grid[row][column] != mark)
            };
            if shape.iter().all(is_clear) {
                shape.iter().for_each(|&(row, column)| grid[row][column] = mark);
            }
        }
        draw.require(grid.concat().contains(&mark));
        grid
    });
    (game_board, table)
}

fn grow(draw: &mut Draw) -> Shape {
    let (size, room) = (draw.int(CELLS).max(draw.int(CELLS)), 2 * CELLS.end());
    let mut shape = vec![(room / 2, room / 2)];
    while shape.len() < size {
        let around = shape.iter().flat_map(|&cell| neighbours(cell, (room, room)));
        let free = Vec::from_iter(around.filter(|cell| !shape.contains(cell)));
        shape.push(draw.pick(&free));
    }
    shape
}

/// Each is sorted, and touches the top and the left.
fn rotations(mut shape: Shape) -> Vec<Shape> {
    let turn = |_| {
        let bottom = shape.iter().map(|cell| cell.0).max().unwrap();
        let left = shape.iter().map(|cell| cell.1).min().unwrap();
        shape = shape.iter().map(|&(row, column)| (column - left, bottom - row)).collect();
        shape.sort_unstable();
        shape.clone()
    };
    (0..4).map(turn).collect()
}

fn shapes(grid: &[Vec<i32>], mark: i32) -> Vec<Shape> {
    let (side, mut grid, mut shapes) = (grid.len(), grid.to_vec(), Vec::new());
    for start in 0..side * side {
        let (mut pending, mut shape) = (vec![(start / side, start % side)], Vec::new());
        while let Some((row, column)) = pending.pop() {
            if std::mem::replace(&mut grid[row][column], 1 - mark) == mark {
                shape.push((row, column));
                pending.extend(neighbours((row, column), (side, side)));
            }
        }
        if !shape.is_empty() {
            shapes.extend(rotations(shape).into_iter().min());
        }
    }
    shapes
}

fn validate(game_board: Vec<Vec<i32>>, table: Vec<Vec<i32>>) -> Validity {
    let side = game_board.len();
    within("the side", side, SIDE)?;
    for (name, grid, mark) in [("game_board", &game_board, 0), ("table", &table, 1)] {
        rectangle(name, grid, side..=side, side..=side)?;
        each_within(name, grid.iter().flatten(), 0..=1)?;
        let largest = shapes(grid, mark).iter().map(Vec::len).max().unwrap_or(0);
        within(&format!("the size of the largest shape in {name}"), largest, CELLS)?;
    }
    Ok(())
}

fn solution(game_board: Vec<Vec<i32>>, table: Vec<Vec<i32>>) -> i32 {
    let mut pieces = shapes(&table, 1);
    let fill = |hole: &Shape| {
        let at = pieces.iter().position(|piece| piece == hole)?;
        Some(pieces.swap_remove(at).len() as i32)
    };
    shapes(&game_board, 0).iter().filter_map(fill).sum()
}
