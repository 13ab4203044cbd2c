//! # 바이러스 파이프
//!
//! - level: 2
//! - set: 2025 카카오 하반기 1차
//!
//! Try every order of types. Opening one twice in a row gains nothing.

use crate::entry::*;

const NODES: RangeInclusive<usize> = 2..=100;
const TYPE: RangeInclusive<i32> = 1..=3;
const TURNS: RangeInclusive<i32> = 1..=10;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<Vec<i32>>, i32) {
    // A very small tree is infected whole in a few turns, whatever their order.
    let n = (draw.size(NODES) * draw.kind(&[1, 3])).min(*NODES.end());
    let types = draw.kind(&[3, 3, 2]);
    let mut edges = edge_rows(draw.tree(n), 1);
    for edge in &mut edges {
        edge.sort();
        edge.push(draw.permutation(types)[0] as i32 + 1);
    }
    let k = if draw.is_largest() { *TURNS.end() } else { draw.log_uniform(TURNS) };
    (n as i32, draw.int(1..=n as i32), edges, k)
}

fn validate(n: i32, infection: i32, edges: Vec<Vec<i32>>, k: i32) -> Validity {
    within("n", n, NODES)?;
    within("infection", infection, 1..=n)?;
    rectangle("edges", &edges, n - 1..=n - 1, 3..=3)?;
    connected("edges", &edges, 1..=n)?;
    for edge in &edges {
        rule(edge[0] < edge[1], "an edge's lesser end must come first")?;
        within("a type", edge[2], TYPE)?;
    }
    within("k", k, TURNS)
}

fn most_infected(graph: &[Vec<(usize, i64)>], infected: &[usize], last: i64, turns: i32) -> usize {
    let open = |opened: i64| {
        let mut reached = infected.to_vec();
        let mut at = 0;
        while let Some(&node) = reached.get(at) {
            for &(next, pipe) in &graph[node] {
                if pipe == opened && !reached.contains(&next) {
                    reached.push(next);
                }
            }
            at += 1;
        }
        most_infected(graph, &reached, opened, turns - 1)
    };
    let choices = TYPE.map(i64::from).filter(|&pipe| turns > 0 && pipe != last);
    choices.map(open).max().unwrap_or(infected.len())
}

fn solution(n: i32, infection: i32, edges: Vec<Vec<i32>>, k: i32) -> i32 {
    most_infected(&adjacency(n as usize, &edges), &[infection as usize], 0, k) as i32
}
