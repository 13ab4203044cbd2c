//! # 빛의 경로 사이클
//!
//! - level: 2
//! - set: 월간 코드 챌린지 시즌3
//!
//! A step can be undone, so each pair of a cell and a direction lies on exactly one cycle.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=500;

fn generate(draw: &mut Draw) -> Vec<String> {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    let alphabet = draw.kind(&["SLR", "SLR", "LR", "SSSSSLR"]);
    draw.list(rows, |draw| draw.string(columns, alphabet))
}

fn validate(grid: Vec<String>) -> Validity {
    each_text_within("grid", &grid, SIDE, "SLR")?;
    rectangle::<u8>("grid", &grid, SIDE, SIDE)
}

fn solution(grid: Vec<String>) -> Vec<i32> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let moves = [(rows - 1, 0), (0, 1), (1, 0), (0, columns - 1)];
    let step = |state: usize| {
        let (row, column) = (state / 4 / columns, state / 4 % columns);
        let turn = match grid[row].as_bytes()[column] {
            b'R' => 1,
            b'L' => 3,
            _ => 0,
        };
        let direction = (state + turn) % 4;
        let (down, right) = moves[direction];
        4 * ((row + down) % rows * columns + (column + right) % columns) + direction
    };
    let mut is_seen = vec![false; 4 * rows * columns];
    let mut lengths = Vec::new();
    for start in 0..is_seen.len() {
        let (mut state, mut length) = (start, 0);
        while !is_seen[state] {
            is_seen[state] = true;
            state = step(state);
            length += 1;
        }
        if length > 0 {
            lengths.push(length);
        }
    }
    lengths.sort();
    lengths
}
