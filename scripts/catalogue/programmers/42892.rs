//! # 길 찾기 게임
//!
//! - level: 3
//! - set: 2019 KAKAO BLIND RECRUITMENT
//!
//! Among nodes in the order of x, the highest is the root, and it parts the two subtrees.

use crate::entry::*;

const NODES: RangeInclusive<usize> = 1..=10_000;
const COORDINATE: RangeInclusive<i32> = 0..=100_000;
const DEPTH: usize = 1000;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let n = draw.size(NODES);
    let lopsided = draw.kind(&[0.0, 1.0, 0.5]);
    let leftwards = draw.pick(&[0.5, 0.0, 1.0]);
    let mut depths = vec![0; n];
    let mut pending = vec![(0..n, 0)];
    while let Some((span, depth)) = pending.pop() {
        let root = if span.is_empty() {
            continue;
        } else if depth + span.len().ilog2() as usize + 1 >= DEPTH {
            (span.start + span.end) / 2
        } else if !draw.chance(lopsided) {
            span.start + draw.partition(span.len() - 1, 2)[0]
        } else if draw.chance(leftwards) {
            span.end - 1
        } else {
            span.start
        };
        depths[root] = depth;
        pending.extend([(span.start..root, depth + 1), (root + 1..span.end, depth + 1)]);
    }
    let levels = depths.iter().max().unwrap() + 1;
    let (mut xs, mut ys) = (draw.distinct(n, COORDINATE), draw.distinct(levels, COORDINATE));
    xs.sort_unstable();
    ys.sort_unstable();
    let mut nodeinfo = Vec::from_iter((0..n).map(|at| vec![xs[at], ys[levels - 1 - depths[at]]]));
    draw.shuffle(&mut nodeinfo);
    nodeinfo
}

/// Each node's x, y and number, from left to right.
fn sorted(nodeinfo: &[Vec<i32>]) -> Vec<(i32, i32, i32)> {
    let mut nodes =
        Vec::from_iter(nodeinfo.iter().zip(1..).map(|(at, number)| (at[0], at[1], number)));
    nodes.sort_unstable();
    nodes
}

fn root(nodes: &[(i32, i32, i32)]) -> Option<usize> {
    (0..nodes.len()).max_by_key(|&at| nodes[at].1)
}

fn validate(nodeinfo: Vec<Vec<i32>>) -> Validity {
    rectangle("nodeinfo", &nodeinfo, NODES, 2..=2)?;
    each_within("nodeinfo", nodeinfo.iter().flatten(), COORDINATE)?;
    no_repeats("the x coordinates", nodeinfo.iter().map(|node| node[0]))?;
    let nodes = sorted(&nodeinfo);
    let mut heights = Vec::from_iter(nodes.iter().map(|node| -node.1));
    heights.sort_unstable();
    heights.dedup();
    within("the depth of the tree", heights.len() - 1, 0..=DEPTH)?;
    let mut pending = vec![(&nodes[..], 0)];
    while let Some((nodes, depth)) = pending.pop() {
        let Some(at) = root(nodes) else { continue };
        rule(heights.get(depth) == Some(&-nodes[at].1), "each level must have one y of its own")?;
        pending.extend([(&nodes[..at], depth + 1), (&nodes[at + 1..], depth + 1)]);
    }
    Ok(())
}

fn visit(nodes: &[(i32, i32, i32)], orders: &mut [Vec<i32>]) {
    let Some(at) = root(nodes) else { return };
    orders[0].push(nodes[at].2);
    visit(&nodes[..at], orders);
    visit(&nodes[at + 1..], orders);
    orders[1].push(nodes[at].2);
}

fn solution(nodeinfo: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let mut orders = vec![Vec::new(); 2];
    visit(&sorted(&nodeinfo), &mut orders);
    orders
}
