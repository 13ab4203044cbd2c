//! # 홀짝트리
//!
//! - level: 3
//! - set: 2025 프로그래머스 코드챌린지 1차 예선
//!
//! Only the root has as many children as neighbours. So a tree is of the first kind if just one node
//! has the parity of its degree, and of the second if just one has not.

use crate::entry::*;
use std::collections::HashMap;

const NODES: RangeInclusive<usize> = 2..=400_000;
const NUMBER: RangeInclusive<i32> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<Vec<i32>>) {
    let n = draw.size(NODES);
    let trees = draw.kind(&[1, n / 4 + 1, 1, n / 2, 3]).min(n - 1);
    let mut sizes = Vec::from_iter(draw.partition(n - trees, trees).iter().map(|more| more + 1));
    draw.shuffle(&mut sizes);
    let halves = draw.distinct(n, 1..=NUMBER.end() / 2);
    let (mut nodes, mut edges) = (Vec::new(), Vec::new());
    for size in sizes {
        let tree = draw.tree(size);
        // Random parities seldom make either kind, so plant one, or miss it by a node.
        let mut parities = vec![i32::from(draw.chance(0.5)); size];
        let roots = draw.pick(&[1, 1, 1, 2, 0, 3]);
        let flipped = draw.list(roots, |draw| draw.int(0..size));
        for node in tree.iter().flat_map(|&(one, other)| [one, other]).chain(flipped) {
            parities[node] ^= 1;
        }
        let first = nodes.len();
        nodes.extend(parities.iter().zip(&halves[first..]).map(|(odd, half)| 2 * half - odd));
        edges.extend(
            tree.iter().map(|&(one, other)| vec![nodes[first + one], nodes[first + other]]),
        );
    }
    edges.iter_mut().for_each(|edge| draw.shuffle(edge));
    draw.shuffle(&mut edges);
    draw.shuffle(&mut nodes);
    (nodes, edges)
}

/// The trees, and each node's degree, by the node's place in the list.
fn forest(nodes: &[i32], edges: &[Vec<i32>]) -> Result<(DisjointSets, Vec<i32>), String> {
    let places: HashMap<i32, usize> = nodes.iter().copied().zip(0..).collect();
    let place = |node| places.get(node).copied().ok_or("an edge's ends must be in nodes");
    let mut trees = DisjointSets::new(nodes.len());
    let mut degrees = vec![0; nodes.len()];
    for edge in edges {
        let (one, other) = (place(&edge[0])?, place(&edge[1])?);
        rule(trees.join(one, other), "edges may not form a cycle")?;
        degrees[one] += 1;
        degrees[other] += 1;
    }
    Ok((trees, degrees))
}

fn validate(nodes: Vec<i32>, edges: Vec<Vec<i32>>) -> Validity {
    numbers_within("nodes", &nodes, NODES, NUMBER)?;
    no_repeats("nodes", &nodes)?;
    rectangle("edges", &edges, 1..=nodes.len() - 1, 2..=2)?;
    forest(&nodes, &edges).map(drop)
}

fn solution(nodes: Vec<i32>, edges: Vec<Vec<i32>>) -> Vec<i32> {
    let (mut trees, degrees) = forest(&nodes, &edges).unwrap();
    let mut counts = vec![[0; 2]; nodes.len()];
    for (at, (number, degree)) in nodes.iter().zip(degrees).enumerate() {
        counts[trees.root(at)][(number + degree) as usize % 2] += 1;
    }
    (0..2).map(|kind| counts.iter().filter(|tree| tree[kind] == 1).count() as i32).collect()
}
