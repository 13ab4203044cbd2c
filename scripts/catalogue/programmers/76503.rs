//! # 모두 0으로 만들기
//!
//! - level: 3
//! - set: 월간 코드 챌린지 시즌2
//!
//! Each edge carries the sum of the subtree below it, which may exceed 32 bits.

use crate::entry::*;

const NODES: RangeInclusive<usize> = 2..=300_000;
const WEIGHT: RangeInclusive<i32> = -1_000_000..=1_000_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<Vec<i32>>) {
    let n = draw.size(NODES);
    let mut edges = edge_rows(draw.tree(n), 0);
    edges.iter_mut().for_each(|edge| draw.shuffle(edge));
    let mut a = draw.list(n, |draw| draw.int(WEIGHT));
    let kind = draw.kind(&["far apart", "even", "far apart", "even", "even", "uneven"]);
    if kind == "far apart" {
        // All that is near the root must flow to what is far from it.
        let heavy = draw.int(*WEIGHT.end() / 2..=*WEIGHT.end());
        for (rank, (node, _)) in from_the_root(&edges).into_iter().enumerate() {
            a[node] = if rank < n / 2 { heavy } else { -heavy };
        }
    }
    let wanted = if kind == "uneven" { draw.pick(&[1, -1, 1 << 32]) } else { 0 };
    let mut excess = total(&a) - wanted;
    for weight in a.iter_mut().rev() {
        let evened =
            (i64::from(*weight) - excess).clamp((*WEIGHT.start()).into(), (*WEIGHT.end()).into());
        excess -= i64::from(*weight) - evened;
        *weight = evened as i32;
    }
    (a, edges)
}

fn total(a: &[i32]) -> i64 {
    a.iter().map(|&weight| i64::from(weight)).sum()
}

/// Each node and its parent, in breadth-first order.
fn from_the_root(edges: &[Vec<i32>]) -> Vec<(usize, usize)> {
    let graph = adjacency(edges.len(), edges);
    let mut order = vec![(0, 0)];
    for at in 0..graph.len() {
        let (node, parent) = order[at];
        order.extend(graph[node].iter().filter(|edge| edge.0 != parent).map(|edge| (edge.0, node)));
    }
    order
}

fn validate(a: Vec<i32>, edges: Vec<Vec<i32>>) -> Validity {
    numbers_within("a", &a, NODES, WEIGHT)?;
    let last = a.len() as i32 - 1;
    rectangle("edges", &edges, last..=last, 2..=2)?;
    connected("edges", &edges, 0..=last)
}

fn solution(a: Vec<i32>, edges: Vec<Vec<i32>>) -> i64 {
    if total(&a) != 0 {
        return -1;
    }
    let mut sums = Vec::from_iter(a.into_iter().map(i64::from));
    for &(node, parent) in from_the_root(&edges)[1..].iter().rev() {
        sums[parent] += sums[node];
    }
    sums.iter().map(|sum| sum.abs()).sum()
}
