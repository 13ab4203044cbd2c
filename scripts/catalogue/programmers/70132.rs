//! # 가짜 해밀토니안
//!
//! - level: 5
//! - set: 월간 코드 챌린지 시즌1
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Such a tree is a spine with at most one bare chain at each node. A branch that hangs from a node is
//! a chain, holds one end of the spine, or holds all of it. Trees stop at 100,000 nodes, beyond which
//! the accepted solution takes over 4 s.

use crate::entry::*;

const NODES: RangeInclusive<usize> = 3..=200_000;
const MOST_GENERATED: usize = 100_000;

/// The most nodes in different branches of one node, for each set of kinds that it can join.
#[derive(Clone, Copy, Default)]
struct Branches {
    chain: i32,
    end: i32,
    whole: i32,
    end_and_chain: i32,
    two_ends: i32,
    complete: i32,
}

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    // Only in trees of some size does the spine lie far from the root.
    let n = (draw.size(NODES) + draw.pick(&[0, 12, 40])).min(MOST_GENERATED);
    let names = draw.permutation(n);
    edge_rows(draw.tree(n).into_iter().map(|(one, other)| (names[one], names[other])).collect(), 0)
}

fn validate(t: Vec<Vec<i32>>) -> Validity {
    rectangle("t", &t, NODES.start() - 1..=NODES.end() - 1, 2..=2)?;
    connected("t", &t, 0..=t.len() as i32)
}

fn solution(t: Vec<Vec<i32>>) -> i32 {
    let graph = adjacency(t.len(), &t);
    let depths = costs_from(0, &graph);
    let mut nodes = Vec::from_iter(1..graph.len());
    nodes.sort_by_key(|&node| depths[node]);
    let mut best = vec![Branches::default(); graph.len()];
    for node in nodes.into_iter().rev() {
        let parent = graph[node].iter().find(|(other, _)| depths[*other] < depths[node]).unwrap().0;
        let (below, old) = (best[node], best[parent]);
        let (chain, end) = (1 + below.chain, 1 + below.end_and_chain);
        let whole = 1 + below.whole.max(below.two_ends);
        let completions =
            [old.two_ends + chain, old.end_and_chain + end, old.whole + chain, old.chain + whole];
        best[parent] = Branches {
            chain: old.chain.max(chain),
            end: old.end.max(end),
            whole: old.whole.max(whole),
            end_and_chain: old.end_and_chain.max(old.end + chain).max(old.chain + end),
            two_ends: old.two_ends.max(old.end + end),
            complete: completions.into_iter().fold(old.complete, i32::max),
        };
    }
    best.iter().map(|branches| 1 + branches.complete).max().unwrap()
}
