//! # 1,2,3 떨어트리기
//!
//! - level: 4
//! - set: 2023 KAKAO BLIND RECRUITMENT
//!
//! The order of the leaves is fixed. Drop until threes would be enough everywhere, and then make
//! each number as small as the later ones allow.

use crate::entry::*;

const EDGES: RangeInclusive<usize> = 1..=100;
const TARGET: RangeInclusive<i32> = 0..=100;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<i32>) {
    let n = draw.size(EDGES) + 1;
    let edges = edge_rows(draw.tree(n), 1);
    // Random targets can seldom be met, so play a game and take its sums.
    let mut target = vec![0; n];
    let drops = draw.size(1..=100 * n) * draw.pick(&[1, 4]);
    let greatest = draw.pick(&[3, 3, 1]);
    let mut last = 0;
    for leaf in landings(&edges).take(drops) {
        if target[leaf] == *TARGET.end() {
            break;
        }
        target[leaf] = (target[leaf] + draw.int(1..=greatest)).min(*TARGET.end());
        last = leaf;
    }
    if draw.kind(&[false, false, true]) {
        target[last] = draw.log_uniform(TARGET);
    }
    draw.require(target.iter().any(|&sum| sum > 0));
    (edges, target)
}

/// The leaf that each number falls to, counted from 0.
fn landings(edges: &[Vec<i32>]) -> impl Iterator<Item = usize> {
    let mut children = vec![Vec::new(); edges.len() + 1];
    for edge in edges {
        children[edge[0] as usize - 1].push(edge[1] as usize - 1);
    }
    children.iter_mut().for_each(|nodes| nodes.sort_unstable());
    std::iter::repeat_with(move || {
        let mut node = 0;
        while let Some(&child) = children[node].first() {
            children[node].rotate_left(1);
            node = child;
        }
        node
    })
}

fn validate(edges: Vec<Vec<i32>>, target: Vec<i32>) -> Validity {
    rectangle("edges", &edges, EDGES, 2..=2)?;
    let n = edges.len() as i32 + 1;
    connected("edges", &edges, 1..=n)?;
    no_repeats("the root and the children", edges.iter().map(|edge| edge[1]).chain([1]))?;
    numbers_within("target", &target, n..=n, TARGET)?;
    rule(
        edges.iter().all(|edge| target[edge[0] as usize - 1] == 0),
        "only a leaf may have a target",
    )?;
    rule(target.iter().any(|&sum| sum > 0), "some target must be above 0")
}

fn solution(edges: Vec<Vec<i32>>, mut target: Vec<i32>) -> Vec<i32> {
    let mut counts = vec![0; target.len()];
    let mut leaves = Vec::new();
    for leaf in landings(&edges) {
        if counts.iter().zip(&target).all(|(count, &sum)| 3 * count >= sum) {
            break;
        }
        counts[leaf] += 1;
        if counts[leaf] > target[leaf] {
            return vec![-1];
        }
        leaves.push(leaf);
    }
    let least = |leaf: usize| {
        counts[leaf] -= 1;
        let number = (target[leaf] - 3 * counts[leaf]).max(1);
        target[leaf] -= number;
        number
    };
    leaves.into_iter().map(least).collect()
}
