//! # 기차 선로
//!
//! - level: 3
//! - set: 2025 카카오 하반기 2차
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Follow the train, and try each rail in each empty cell that it enters. At the goal, every rail
//! must have been driven along, and each crossing both ways.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 2..=8;
const CELLS: usize = 20;
const OBSTACLE: i32 = -1;
const CROSSING: i32 = 3;
/// Right, down, left and up.
const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
/// The two sides that each rail joins. A crossing leads straight on.
const SIDES: [(i32, [usize; 2]); 8] = [
    (1, [0, 2]),
    (2, [1, 3]),
    (3, [0, 2]),
    (3, [1, 3]),
    (4, [2, 3]),
    (5, [0, 3]),
    (6, [0, 1]),
    (7, [1, 2]),
];

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let (n, m) = draw.pick(&[(4, 5), (5, 4), (3, 6), (6, 3), (2, 8), (8, 2)]);
    let (n, m) = (draw.size(2..=n).max(draw.int(2..=n)), draw.size(2..=m).max(draw.int(2..=m)));
    let mut grid = vec![vec![0; m]; n];
    grid[0][0] = 1;
    grid[n - 1][m - 1] = draw.int(1..=2);
    // Random rails seldom fit together, so show part of a finished track.
    let mut tracks = finished_tracks(grid.clone());
    if draw.chance(0.4) && tracks.iter().any(|track| track.concat().contains(&CROSSING)) {
        tracks.retain(|track| track.concat().contains(&CROSSING));
    }
    let track = if tracks.is_empty() { grid.clone() } else { draw.pick(&tracks) };
    let (shown, spoilt) = (draw.kind(&[0.0, 0.15, 0.3, 0.6]), draw.kind(&[0.0, 0.0, 0.1]));
    for (row, column) in (1..n * m - 1).map(|at| (at / m, at % m)) {
        if draw.chance(spoilt) {
            grid[row][column] = draw.int(OBSTACLE..=7);
        } else if draw.chance(shown) {
            grid[row][column] = if track[row][column] == 0 { OBSTACLE } else { track[row][column] };
        }
    }
    draw.require(grid.concat().contains(&0));
    grid
}

type Grid = Vec<Vec<i32>>;

fn drive(
    grid: &mut Grid,
    passes: &mut Grid,
    (row, column): Cell,
    heading: usize,
    tracks: &mut Vec<Grid>,
) {
    let Some(&given) = grid.get(row).and_then(|cells| cells.get(column)) else { return };
    let entry = (heading + 2) % 4;
    let needed = |rail: i32| i32::from(rail > 0) + i32::from(rail == CROSSING);
    for (rail, sides) in SIDES {
        if !sides.contains(&entry) || (given != 0 && given != rail) {
            continue;
        }
        grid[row][column] = rail;
        passes[row][column] += 1;
        if (row + 1, column + 1) != (grid.len(), grid[0].len()) {
            let exit = sides[0] + sides[1] - entry;
            let next =
                (row.wrapping_add_signed(STEPS[exit].0), column.wrapping_add_signed(STEPS[exit].1));
            drive(grid, passes, next, exit, tracks);
        } else if grid.concat().into_iter().map(needed).eq(passes.concat()) {
            tracks.push(grid.clone());
        }
        passes[row][column] -= 1;
        grid[row][column] = given;
    }
}

fn finished_tracks(mut grid: Grid) -> Vec<Grid> {
    let (mut passes, mut tracks) = (vec![vec![0; grid[0].len()]; grid.len()], Vec::new());
    drive(&mut grid, &mut passes, (0, 0), 0, &mut tracks);
    tracks
}

fn validate(grid: Vec<Vec<i32>>) -> Validity {
    rectangle("grid", &grid, SIDE, SIDE)?;
    let cells = grid.concat();
    within("the number of cells", cells.len(), 1..=CELLS)?;
    each_within("grid", &cells, OBSTACLE..=7)?;
    rule(matches!(cells[..], [1, .., 1 | 2]), "the first cell must be 1, and the last 1 or 2")?;
    rule(cells.contains(&0), "some cell must be empty")
}

fn solution(grid: Vec<Vec<i32>>) -> i32 {
    finished_tracks(grid).len() as i32
}
