//! # 트리 트리오 중간값
//!
//! - level: 4
//! - set: 월간 코드 챌린지 시즌1
//!
//! The answer is the second greatest distance from one or the other end of a diameter.

use crate::entry::*;

const NODES: RangeInclusive<usize> = 3..=250_000;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    let n = draw.size(NODES);
    let names = draw.permutation(n);
    let edges = draw.tree(n).into_iter().map(|(one, other)| (names[one], names[other]));
    (n as i32, edge_rows(edges.collect(), 1))
}

fn validate(n: i32, edges: Vec<Vec<i32>>) -> Validity {
    within("n", n, NODES)?;
    rectangle("edges", &edges, n - 1..=n - 1, 2..=2)?;
    connected("edges", &edges, 1..=n)
}

fn solution(n: i32, edges: Vec<Vec<i32>>) -> i32 {
    let graph = adjacency(n as usize, &edges);
    let (mut start, mut best) = (1, 0);
    // The first search only finds an end. Its second greatest distance is never too great.
    for _ in 0..3 {
        let mut distances = Vec::from_iter(costs_from(start, &graph).into_iter().zip(0..));
        distances.sort_unstable();
        start = distances.pop().unwrap().1;
        best = best.max(distances.pop().unwrap().0.unwrap());
    }
    best as i32
}
