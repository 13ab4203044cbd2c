//! # 가장 먼 노드
//!
//! - level: 3
//! - set: 그래프
//!
//! Count the nodes at the greatest distance. Assumed: the graph is connected, with no loop and no
//! repeated edge.

use crate::entry::*;

const NODES: RangeInclusive<usize> = 2..=20_000;
const EDGES: RangeInclusive<usize> = 1..=50_000;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    let n = draw.size(NODES);
    let most = (n * (n - 1) / 2).min(*EDGES.end());
    let any = draw.int(n - 1..=most);
    let count = draw.kind(&[n - 1, most.min(3 * n), most.min(n + n / 4), any]);
    (n as i32, edge_rows(draw.graph(n, count), 1))
}

fn validate(n: i32, edge: Vec<Vec<i32>>) -> Validity {
    within("n", n, NODES)?;
    rectangle("edge", &edge, EDGES, 2..=2)?;
    each_within("edge", edge.iter().flatten(), 1..=n)
}

fn solution(n: i32, edge: Vec<Vec<i32>>) -> i32 {
    let distances = costs_from(1, &adjacency(n as usize, &edge));
    let greatest = distances.iter().max().unwrap();
    distances.iter().filter(|&distance| distance == greatest).count() as i32
}
