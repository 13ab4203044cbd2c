//! # 직사각형의 넓이
//!
//! - level: 5
//! - set: 연습문제
//! - efficiency: Tested
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Sweep along x, with a segment tree of how much of the y axis is covered. Assumed: the area is
//! below 2⁵³, since the site accepts a solution that multiplies in floating point.

use crate::entry::*;

const RECTANGLES: RangeInclusive<usize> = 1..=100_000;
const COORDINATE: RangeInclusive<i32> = 0..=1_000_000_000;
const SHORT_SIDE: i32 = 9_000_000;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let far = *COORDINATE.end();
    let side = if draw.is_largest() { far } else { draw.pick(&[8, 100, far]) };
    let mut field = [side, side.min(SHORT_SIDE)];
    draw.shuffle(&mut field);
    let shrinking = draw.kind(&[1, 4, 1, 300]);
    draw.list_of(RECTANGLES, |draw| {
        let (x, y) = (draw.int(0..field[0]), draw.int(0..field[1]));
        let width = draw.int(1..=field[0] / shrinking + 1);
        let height = draw.int(1..=field[1] / shrinking + 1);
        vec![x, y, field[0].min(x + width), field[1].min(y + height)]
    })
}

fn validate(rectangles: Vec<Vec<i32>>) -> Validity {
    rectangle("rectangles", &rectangles, RECTANGLES, 4..=4)?;
    each_within("rectangles", rectangles.iter().flatten(), COORDINATE)?;
    let is_proper = |corners: &Vec<i32>| corners[0] < corners[2] && corners[1] < corners[3];
    rule(rectangles.iter().all(is_proper), "x1 must be below x2, and y1 below y2")
}

#[derive(Clone, Default)]
struct Node {
    layers: i32,
    covered: i32,
}

/// The node spans from the first of `ys` to the last.
fn cover(tree: &mut [Node], node: usize, ys: &[i32], (low, high): (i32, i32), change: i32) {
    let (bottom, top) = (ys[0], ys[ys.len() - 1]);
    if high <= bottom || top <= low {
        return;
    }
    if low <= bottom && top <= high {
        tree[node].layers += change;
    } else {
        let middle = ys.len() / 2;
        cover(tree, 2 * node, &ys[..=middle], (low, high), change);
        cover(tree, 2 * node + 1, &ys[middle..], (low, high), change);
    }
    tree[node].covered = match (tree[node].layers, ys.len()) {
        (0, 2) => 0,
        (0, _) => tree[2 * node].covered + tree[2 * node + 1].covered,
        _ => top - bottom,
    };
}

fn solution(rectangles: Vec<Vec<i32>>) -> i64 {
    let mut ys = Vec::from_iter(rectangles.iter().flat_map(|it| [it[1], it[3]]));
    ys.sort();
    ys.dedup();
    let sides =
        rectangles.iter().flat_map(|it| [(it[0], (it[1], it[3]), 1), (it[2], (it[1], it[3]), -1)]);
    let mut sides = Vec::from_iter(sides);
    sides.sort();
    let mut tree = vec![Node::default(); 4 * ys.len()];
    let (mut area, mut swept) = (0, 0);
    for (x, span, change) in sides {
        area += i64::from(x - swept) * i64::from(tree[1].covered);
        swept = x;
        cover(&mut tree, 1, &ys, span, change);
    }
    area
}
