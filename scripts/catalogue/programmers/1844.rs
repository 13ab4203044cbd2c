//! # 게임 맵 최단거리
//!
//! - level: 2
//! - set: 깊이/너비 우선 탐색(DFS/BFS)
//! - efficiency: Tested
//!
//! A breadth-first search. Assumed: the start and the goal are no walls.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    draw.require(rows * columns > 1);
    // An open map is the worst case for a search that marks cells late, or goes depth first.
    let walls = draw.kind(&[0.0, 0.1, 0.25, 0.35]);
    let mut maps = draw.grid(rows, columns, |draw| i32::from(!draw.chance(walls)));
    if draw.kind(&[false, false, true]) {
        // Walls with one gap each make the way wind, also leftwards or upwards.
        let is_upright = draw.chance(0.5);
        let (count, length) = if is_upright { (columns, rows) } else { (rows, columns) };
        for wall in (1..count).step_by(2) {
            let gap = draw.int(0..length);
            for at in 0..length {
                let (row, column) = if is_upright { (at, wall) } else { (wall, at) };
                maps[row][column] = i32::from(at == gap);
            }
        }
    }
    maps[0][0] = 1;
    maps[rows - 1][columns - 1] = 1;
    maps
}

fn validate(maps: Vec<Vec<i32>>) -> Validity {
    rectangle("maps", &maps, SIDE, SIDE)?;
    let cells = maps.concat();
    each_within("maps", &cells, 0..=1)?;
    rule(matches!(cells[..], [1, .., 1]), "the start and the goal must be two open cells")
}

fn solution(maps: Vec<Vec<i32>>) -> i32 {
    let (rows, columns) = (maps.len(), maps[0].len());
    let steps = steps_from((0, 0), (rows, columns), |(row, column)| maps[row][column] == 1);
    steps[rows - 1][columns - 1].map_or(-1, |steps| steps + 1)
}
