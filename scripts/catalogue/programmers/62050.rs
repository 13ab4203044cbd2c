//! # 지형 이동
//!
//! - level: 4
//! - set: Summer/Winter Coding(2019)
//!
//! A minimum spanning tree, in which a step that needs no ladder is free.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 4..=300;
const HEIGHT: RangeInclusive<i32> = 1..=10_000;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, i32) {
    let n = draw.size(SIDE);
    let highest = draw.kind(&[*HEIGHT.end(), *HEIGHT.end(), 20]);
    let land = draw.grid(n, n, |draw| draw.int(1..=highest));
    // A low limit leaves nearly every cell a region of its own.
    let (row, column) = (draw.int(0..n), draw.int(1..n));
    let exact = (land[row][column] - land[row][column - 1]).abs();
    let any = draw.log_uniform(1..=highest);
    (land, draw.kind(&[any, 1, exact, exact / 3]).max(1))
}

fn validate(land: Vec<Vec<i32>>, height: i32) -> Validity {
    rectangle("land", &land, SIDE, land.len()..=land.len())?;
    each_within("land", land.iter().flatten(), HEIGHT)?;
    within("height", height, HEIGHT)
}

fn solution(land: Vec<Vec<i32>>, height: i32) -> i32 {
    let (n, cells) = (land.len(), land.concat());
    let across = (0..n * n).filter(|at| at % n > 0).map(|at| (at - 1, at));
    let pairs = across.chain((n..n * n).map(|at| (at - n, at)));
    let mut steps =
        Vec::from_iter(pairs.map(|(one, other)| ((cells[one] - cells[other]).abs(), one, other)));
    steps.sort_unstable();
    let mut regions = DisjointSets::new(n * n);
    steps.retain(|&(_, one, other)| regions.join(one, other));
    steps.iter().map(|step| step.0).filter(|&gap| gap > height).sum()
}
