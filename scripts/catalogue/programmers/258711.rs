//! # 도넛과 막대 그래프
//!
//! - level: 2
//! - set: 2024 KAKAO WINTER INTERNSHIP
//!
//! Degrees tell all: a bar has one node with no way out, and an eight has one with two ways out.
//! Assumed: the nodes' numbers may have gaps.

use crate::entry::*;

const EDGES: RangeInclusive<usize> = 1..=1_000_000;
const NODE: RangeInclusive<usize> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    // Two shapes of the greatest length are the worst case for recursion.
    let longest = draw.kind(&[1, 3, 12, 240_000]);
    let longest = draw.size(1..=longest);
    let shapes = draw.size(2..=EDGES.end() / (2 * longest + 3));
    let mut edges = Vec::new();
    let mut first = 1;
    for _ in 0..shapes {
        let size = draw.int(longest.div_ceil(3)..=longest);
        let mut walk = Vec::from_iter(first..first + size);
        match draw.pick(&["bar", "donut", "eight"]) {
            "bar" => {}
            "donut" => walk.push(first),
            _ => {
                let other = first + size..first + 2 * size;
                walk.extend([other.end].into_iter().chain(other.clone()).chain([other.end, first]));
            }
        }
        edges.push((0, draw.pick(&walk)));
        edges.extend(walk.windows(2).map(|pair| (pair[0], pair[1])));
        first = walk.iter().max().unwrap() + 1;
    }
    let gaps = draw.pick(&[0, 3, 0]);
    let mut names = Vec::from_iter(1..=(first + gaps).min(*NODE.end()) as i32);
    draw.shuffle(&mut names);
    draw.shuffle(&mut edges);
    edges.iter().map(|&(from, to)| vec![names[from], names[to]]).collect()
}

/// The node that was added, and for each node where its edges lead.
fn hub_and_exits(edges: &[Vec<i32>]) -> (Option<usize>, Vec<Vec<usize>>) {
    let count = *edges.iter().flatten().max().unwrap() as usize + 1;
    let (mut exits, mut is_entered) = (vec![Vec::new(); count], vec![false; count]);
    for edge in edges {
        exits[edge[0] as usize].push(edge[1] as usize);
        is_entered[edge[1] as usize] = true;
    }
    ((0..count).find(|&node| !is_entered[node] && exits[node].len() >= 2), exits)
}

fn validate(edges: Vec<Vec<i32>>) -> Validity {
    rectangle("edges", &edges, EDGES, 2..=2)?;
    each_within("edges", edges.iter().flatten(), NODE)?;
    let (hub, exits) = hub_and_exits(&edges);
    let hub = hub.ok_or("some node must have no way in and two ways out or more")?;
    let mut shapes = DisjointSets::new(exits.len());
    let mut entries = vec![0; exits.len()];
    for edge in edges.iter().filter(|edge| edge[0] != hub as i32) {
        shapes.join(edge[0] as usize, edge[1] as usize);
        entries[edge[1] as usize] += 1;
    }
    for (node, ways) in exits.iter().enumerate().filter(|&(node, _)| node != hub) {
        let is_plain = matches!((entries[node], ways.len()), (0..=1, 0..=1) | (2, 2));
        rule(is_plain, "each shape must be a donut, a bar or an eight")?;
    }
    let are_apart = exits[hub].iter().all(|&node| shapes.join(node, hub));
    let root = shapes.root(hub);
    let are_reached = edges.iter().all(|edge| shapes.root(edge[0] as usize) == root);
    rule(are_apart && are_reached, "the added node must have one edge to each shape")
}

fn solution(edges: Vec<Vec<i32>>) -> Vec<i32> {
    let (hub, exits) = hub_and_exits(&edges);
    let hub = hub.unwrap();
    let shapes = exits[hub].len();
    let mut ends = Vec::from_iter(exits.iter().flatten().filter(|&&node| exits[node].is_empty()));
    ends.sort_unstable();
    ends.dedup();
    let eights = exits.iter().filter(|ways| ways.len() >= 2).count() - 1;
    [hub, shapes - ends.len() - eights, ends.len(), eights].map(|it| it as i32).to_vec()
}
