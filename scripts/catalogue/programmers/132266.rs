//! # 부대복귀
//!
//! - level: 3
//! - set: 연습문제
//!
//! One search from the destination serves every source.

use crate::entry::*;

const AREAS: RangeInclusive<usize> = 3..=100_000;
const ROADS: RangeInclusive<usize> = 2..=500_000;
const SOURCES: RangeInclusive<usize> = 1..=500;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>, Vec<i32>, i32) {
    let n = draw.size(AREAS);
    let most = (n * (n - 1) / 2).min(*ROADS.end());
    let count = draw.kind(&[n - 1, most.min(5 * n), most.min(n + n / 3)]);
    let mut roads = edge_rows(draw.graph(n, count), 1);
    // Lost roads cut some areas off, the destination too.
    let lost = draw.kind(&[0, 0, 1, count / 4, count / 2]);
    roads.truncate((count - lost).max(*ROADS.start()));
    let soldiers = draw.size(1..=n.min(*SOURCES.end()));
    let n = n as i32;
    (n, roads, draw.distinct(soldiers, 1..=n), draw.int(1..=n))
}

fn validate(n: i32, roads: Vec<Vec<i32>>, sources: Vec<i32>, destination: i32) -> Validity {
    within("n", n, AREAS)?;
    rectangle("roads", &roads, ROADS, 2..=2)?;
    simple_graph("roads", &roads, 1..=n)?;
    numbers_within("sources", &sources, SOURCES, 1..=n)?;
    no_repeats("sources", sources)?;
    within("destination", destination, 1..=n)
}

fn solution(n: i32, roads: Vec<Vec<i32>>, sources: Vec<i32>, destination: i32) -> Vec<i32> {
    let times = costs_from(destination as usize, &adjacency(n as usize, &roads));
    sources.iter().map(|&source| times[source as usize].unwrap_or(-1) as i32).collect()
}
