//! # 방의 개수
//!
//! - level: 5
//! - set: 그래프
//!
//! Euler's formula. Each move is two half steps, so that diagonals cross at a point.

use crate::entry::*;
use std::collections::HashSet;

const LENGTH: RangeInclusive<usize> = 1..=100_000;
const ARROW: RangeInclusive<i32> = 0..=7;
const STEPS: [(i32, i32); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

fn generate(draw: &mut Draw) -> Vec<i32> {
    // A walk that is penned in often crosses and retraces itself.
    let reach = draw.kind(&[i32::MAX, i32::MAX, 1, 2, 30]);
    let (mut x, mut y) = (0, 0);
    draw.list_of(LENGTH, |draw| {
        let step = |arrow: i32| (x + STEPS[arrow as usize].0, y + STEPS[arrow as usize].1);
        let is_inside = |&arrow: &i32| step(arrow).0.abs().max(step(arrow).1.abs()) <= reach;
        let arrow = draw.pick(&Vec::from_iter(ARROW.filter(is_inside)));
        (x, y) = step(arrow);
        arrow
    })
}

fn validate(arrows: Vec<i32>) -> Validity {
    numbers_within("arrows", &arrows, LENGTH, ARROW)
}

fn solution(arrows: Vec<i32>) -> i32 {
    let mut at = (0, 0);
    let (mut points, mut lines) = (HashSet::from([at]), HashSet::new());
    for (right, up) in arrows.into_iter().flat_map(|arrow| [STEPS[arrow as usize]; 2]) {
        let next = (at.0 + right, at.1 + up);
        points.insert(next);
        lines.insert(unordered(&at, &next));
        at = next;
    }
    (lines.len() + 1 - points.len()) as i32
}
