//! # [PCCP 기출문제] 4번 / 수레 움직이기
//!
//! - level: 3
//! - set: PCCP 기출문제
//!
//! A breadth-first search over both carts' cells, and the cells that each has visited.

use crate::entry::*;
use std::collections::BTreeSet;

const SIDE: RangeInclusive<usize> = 1..=4;
const MARKS: [i32; 4] = [1, 2, 3, 4];
const WALL: i32 = 5;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    // Narrow boards seldom have a way, so each side is the greater of two.
    let [n, m] = [(); 2].map(|()| draw.size(SIDE).max(draw.int(SIDE)));
    draw.require(n * m >= MARKS.len());
    let walls = draw.kind(&[0.0, 0.15, 0.3]);
    let mut cells = draw.list(n * m, |draw| if draw.chance(walls) { WALL } else { 0 });
    cells[..MARKS.len()].copy_from_slice(&MARKS);
    draw.shuffle(&mut cells);
    cells.chunks(m).map(Vec::from).collect()
}

fn validate(maze: Vec<Vec<i32>>) -> Validity {
    rectangle("maze", &maze, SIDE, SIDE)?;
    let mut cells = maze.concat();
    each_within("maze", &cells, 0..=WALL)?;
    cells.retain(|cell| MARKS.contains(cell));
    cells.sort_unstable();
    rule(cells == MARKS, "each start and each goal must be there once")
}

fn solution(maze: Vec<Vec<i32>>) -> i32 {
    let (n, m, cells) = (maze.len(), maze[0].len(), maze.concat());
    let [red, blue, red_goal, blue_goal] =
        MARKS.map(|mark| cells.iter().position(|&cell| cell == mark).unwrap());
    let moves = |(cell, visited): (usize, u16), goal: usize| {
        if cell == goal {
            return vec![(cell, 0)];
        }
        let around = neighbours((cell / m, cell % m), (n, m)).map(|(row, column)| row * m + column);
        let open = around.filter(|&next| cells[next] != WALL && visited >> next & 1 == 0);
        open.map(|next| (next, visited | 1 << cell)).collect()
    };
    let mut states = BTreeSet::from([((red, 0), (blue, 0))]);
    let mut turns = 0;
    while !states.is_empty() {
        for (red, blue) in std::mem::take(&mut states) {
            if (red.0, blue.0) == (red_goal, blue_goal) {
                return turns;
            }
            for next_red in moves(red, red_goal) {
                for next_blue in moves(blue, blue_goal) {
                    if next_red.0 != next_blue.0 && (next_red.0, next_blue.0) != (blue.0, red.0) {
                        states.insert((next_red, next_blue));
                    }
                }
            }
        }
        turns += 1;
    }
    0
}
