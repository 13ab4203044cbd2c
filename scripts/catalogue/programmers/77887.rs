//! # 중력 작용
//!
//! - level: 5
//! - set: 월간 코드 챌린지 시즌2
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! In heavy-first order a subtree is one range, and a path to the root is a few. The values lie in
//! deques of a fixed length, so that a range shifts quickly. Assumed: they start from 0 to 10⁹, and
//! some query asks for a sum.

use crate::entry::*;
use std::collections::VecDeque;

const NODES: RangeInclusive<usize> = 1..=100_000;
const QUERIES: RangeInclusive<usize> = 1..=100_000;
const VALUE: RangeInclusive<i32> = 0..=1_000_000_000;
const BLOCK: usize = 512;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let n = draw.size(NODES);
    let mut edges = edge_rows(draw.tree(n), 1);
    edges.iter_mut().for_each(|edge| draw.shuffle(edge));
    let values = draw.list(n, |draw| draw.int(VALUE));
    let count = draw.size(QUERIES);
    let query = |at| {
        vec![
            draw.int(1..=n as i32),
            if at + 1 < count && draw.chance(0.5) { draw.int(VALUE) } else { -1 },
        ]
    };
    (values, edges, (0..count).map(query).collect())
}

fn validate(values: Vec<i32>, edges: Vec<Vec<i32>>, queries: Vec<Vec<i32>>) -> Validity {
    length_within("values", &values, NODES)?;
    let n = values.len() as i32;
    rectangle("edges", &edges, n - 1..=n - 1, 2..=2)?;
    connected("edges", &edges, 1..=n)?;
    rectangle("queries", &queries, QUERIES, 2..=2)?;
    each_within("the nodes of queries", queries.iter().map(|query| &query[0]), 1..=n)?;
    each_within("the values of queries", queries.iter().map(|query| &query[1]), -1..=*VALUE.end())
}

/// Each block that the places from `first` to `last` reach, and their part of it.
fn parts(first: usize, last: usize) -> impl Iterator<Item = (usize, usize, usize)> {
    let part = move |block: usize| {
        (block, first.saturating_sub(block * BLOCK), (last - block * BLOCK).min(BLOCK - 1))
    };
    (first / BLOCK..=last / BLOCK).map(part)
}

fn solution(values: Vec<i32>, edges: Vec<Vec<i32>>, queries: Vec<Vec<i32>>) -> Vec<i64> {
    let n = values.len();
    let graph = adjacency(n, &edges);
    let (mut order, mut parent, mut size) = (vec![1], vec![0; n + 1], vec![1; n + 1]);
    for at in 0..n {
        let node = order[at];
        for &(child, _) in &graph[node] {
            if child != parent[node] {
                parent[child] = node;
                order.push(child);
            }
        }
    }
    for &node in order.iter().rev() {
        size[parent[node]] += size[node];
    }
    // By falling size, a parent comes before its children, and the heaviest child first of them.
    order.sort_by_key(|&node| n - size[node]);
    let (mut place, mut free, mut head) = (vec![0; n + 1], vec![0; n + 1], vec![1; n + 1]);
    let mut laid = vec![0; n];
    for node in order {
        let above = parent[node];
        place[node] = free[above];
        free[above] += size[node];
        free[node] = place[node] + 1;
        head[node] = if place[node] == place[above] + 1 { head[above] } else { node };
        laid[place[node]] = i64::from(values[node - 1]);
    }
    let mut blocks = Vec::from_iter(laid.chunks(BLOCK).map(|block| VecDeque::from(block.to_vec())));
    let mut sums = Vec::from_iter(laid.chunks(BLOCK).map(|block| block.iter().sum::<i64>()));
    let mut answers = Vec::new();
    for query in queries {
        let (node, mut falling) = (query[0] as usize, i64::from(query[1]));
        if falling == -1 {
            let sum = |(block, from, to): (usize, usize, usize)| {
                if to - from + 1 == BLOCK {
                    sums[block]
                } else {
                    blocks[block].range(from..=to).sum()
                }
            };
            answers.push(parts(place[node], place[node] + size[node] - 1).map(sum).sum());
            continue;
        }
        let ends = std::iter::successors(Some(node), |&end| {
            Some(parent[head[end]]).filter(|&next| next != 0)
        });
        for end in Vec::from_iter(ends).into_iter().rev() {
            for (block, from, to) in parts(place[head[end]], place[end]) {
                let fallen = blocks[block].remove(to).unwrap();
                blocks[block].insert(from, falling);
                sums[block] += falling - fallen;
                falling = fallen;
            }
        }
    }
    answers
}
