//! # 등대
//!
//! - level: 3
//! - set: 연습문제
//!
//! From the leaves up, light the parent of each lighthouse that is dark.

use crate::entry::*;

const LIGHTHOUSES: RangeInclusive<usize> = 2..=100_000;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    // Lighting the busiest first goes wrong only in trees of some size.
    let n = (draw.size(LIGHTHOUSES) + draw.pick(&[0, 0, 15])).min(*LIGHTHOUSES.end());
    (
        n as i32,
        edge_rows(draw.tree(n), 1)
            .into_iter()
            .map(|mut route| {
                draw.shuffle(&mut route);
                route
            })
            .collect(),
    )
}

fn validate(n: i32, lighthouse: Vec<Vec<i32>>) -> Validity {
    within("n", n, LIGHTHOUSES)?;
    rectangle("lighthouse", &lighthouse, n - 1..=n - 1, 2..=2)?;
    connected("lighthouse", &lighthouse, 1..=n)
}

fn solution(n: i32, lighthouse: Vec<Vec<i32>>) -> i32 {
    let depths = costs_from(1, &adjacency(n as usize, &lighthouse));
    let downwards = |route: &Vec<i32>| {
        let mut ends = [route[0] as usize, route[1] as usize];
        ends.sort_by_key(|&end| depths[end]);
        ends
    };
    let mut routes = Vec::from_iter(lighthouse.iter().map(downwards));
    routes.sort_by_key(|&[parent, _]| depths[parent]);
    let mut is_lit = vec![false; depths.len()];
    for [parent, child] in routes.into_iter().rev() {
        is_lit[parent] |= !is_lit[child];
    }
    is_lit.into_iter().map(i32::from).sum()
}
