//! # 방문 길이
//!
//! - level: 2
//! - set: Summer/Winter Coding(~2018)
//!
//! A road is the same in both directions.

use crate::entry::*;
use std::collections::HashSet;

const LENGTH: RangeInclusive<usize> = 1..=500;
const EDGE: i32 = 5;

fn generate(draw: &mut Draw) -> String {
    // Long runs reach the walls, and then walk along them.
    let longest_run = draw.kind(&[1, 3, 7, 12]);
    let runs = draw.size(LENGTH);
    let run = |_| draw.pick(&["U", "D", "R", "L"]).repeat(draw.int(1..=longest_run));
    let mut dirs = String::from_iter((0..runs).map(run));
    dirs.truncate(*LENGTH.end());
    dirs
}

fn validate(dirs: String) -> Validity {
    text_within("dirs", &dirs, LENGTH, "UDRL")
}

fn solution(dirs: String) -> i32 {
    let mut roads = HashSet::new();
    let (mut x, mut y) = (0_i32, 0_i32);
    for command in dirs.chars() {
        let next = match command {
            'U' => (x, y + 1),
            'D' => (x, y - 1),
            'R' => (x + 1, y),
            _ => (x - 1, y),
        };
        if next.0.abs() <= EDGE && next.1.abs() <= EDGE {
            roads.insert(unordered(&(x, y), &next));
            (x, y) = next;
        }
    }
    roads.len() as i32
}
