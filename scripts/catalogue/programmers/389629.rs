//! # 가장 큰 삼각형 덩어리
//!
//! - level: 4
//! - set: 2025 프로그래머스 코드챌린지 본선
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! A triangle touches at most two of other cells, so triangles form paths and cycles. Slide a window
//! along each, in which no cell occurs twice.

use crate::entry::*;

const CELLS: RangeInclusive<usize> = 1..=200_000;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let side = CELLS.end().isqrt();
    let tallest = draw.kind(&[side, 1, side, *CELLS.end(), side, 2]);
    let rows = draw.size(1..=tallest);
    let columns = draw.size(1..=CELLS.end() / rows);
    // Rings around the middle make long cycles, and a chequer many short ones.
    let pattern = draw.kind(&["noise", "rings", "noise", "stripes", "chequer"]);
    let noise = if pattern == "noise" { 0.5 } else { draw.pick(&[0.0, 0.02, 0.15]) };
    let mut cell = |row: usize, column: usize| {
        let rises = match pattern {
            "rings" => (row < rows / 2) == (column < columns / 2),
            "chequer" => (row + column).is_multiple_of(2),
            _ => row.is_multiple_of(2),
        };
        if rises != draw.chance(noise) {
            1
        } else {
            -1
        }
    };
    (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect()
}

fn validate(grid: Vec<Vec<i32>>) -> Validity {
    rectangle("grid", &grid, CELLS, CELLS)?;
    let cells = grid.concat();
    within("the number of cells", cells.len(), CELLS)?;
    rule(cells.iter().all(|cell| matches!(cell, -1 | 1)), "each cell must be -1 or 1")
}

fn solution(grid: Vec<Vec<i32>>) -> i32 {
    let (columns, cells) = (grid[0].len(), grid.concat());
    // Cell c has triangle 2c on top and 2c + 1 below.
    let left_of = |cell: usize| 2 * cell + usize::from(cells[cell] == -1);
    let beside = (1..cells.len())
        .filter(|cell| cell % columns > 0)
        .map(|cell| (left_of(cell - 1) ^ 1, left_of(cell)));
    let below = (columns..cells.len()).map(|cell| (2 * (cell - columns) + 1, 2 * cell));
    let mut touching = vec![Vec::new(); 2 * cells.len()];
    for (one, other) in beside.chain(below) {
        touching[one].push(other);
        touching[other].push(one);
    }
    let mut starts = Vec::from_iter(0..touching.len());
    starts.sort_by_key(|&triangle| touching[triangle].len());
    let mut is_seen = vec![false; touching.len()];
    let mut last_times = vec![0; cells.len()];
    let (mut time, mut best) = (0, 0);
    for start in starts {
        let mut chain = Vec::new();
        let mut options = &[start][..];
        while let Some(&triangle) = options.iter().find(|&&it| !is_seen[it]) {
            is_seen[triangle] = true;
            chain.push(triangle / 2);
            options = &touching[triangle];
        }
        let laps = if touching[start].len() == 2 { 2 } else { 1 };
        let mut before_window = time;
        for cell in chain.repeat(laps) {
            time += 1;
            before_window = before_window.max(last_times[cell]);
            last_times[cell] = time;
            best = best.max(time - before_window);
        }
    }
    best
}
