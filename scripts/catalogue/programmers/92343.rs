//! # 양과 늑대
//!
//! - level: 3
//! - set: 2022 KAKAO BLIND RECRUITMENT
//!
//! The state is the set of visited nodes, which grows by one child at a time.

use crate::entry::*;

const NODES: RangeInclusive<usize> = 2..=17;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<Vec<i32>>) {
    let n = draw.size(NODES);
    let wolves = draw.kind(&[0.45, 0.3, 0.6]);
    let mut info = draw.list(n, |draw| i32::from(draw.chance(wolves)));
    info[0] = 0;
    // A child may have a lower number than its parent.
    let mut children = Vec::from_iter(1..n as i32);
    draw.shuffle(&mut children);
    let mut free_places = vec![0, 0];
    let mut edges = Vec::new();
    for child in children {
        edges.push(vec![free_places.remove(draw.int(0..free_places.len())), child]);
        free_places.extend([child, child]);
    }
    draw.shuffle(&mut edges);
    (info, edges)
}

fn validate(info: Vec<i32>, edges: Vec<Vec<i32>>) -> Validity {
    numbers_within("info", &info, NODES, 0..=1)?;
    rule(info[0] == 0, "the root must hold a sheep")?;
    let last = info.len() as i32 - 1;
    rectangle("edges", &edges, last..=last, 2..=2)?;
    connected("edges", &edges, 0..=last)?;
    no_repeats("the root and the children", edges.iter().map(|edge| edge[1]).chain([0]))?;
    let children = |node: i32| edges.iter().filter(|edge| edge[0] == node).count();
    rule((0..=last).all(|node| children(node) <= 2), "a node may have at most two children")
}

fn solution(info: Vec<i32>, edges: Vec<Vec<i32>>) -> i32 {
    let wolves: usize = info.iter().enumerate().map(|(node, &it)| (it as usize) << node).sum();
    let sheep = |set: usize| (set & !wolves).count_ones();
    let mut is_seen = vec![false; 1 << info.len()];
    let mut pending = vec![1];
    let mut most = 1;
    while let Some(set) = pending.pop() {
        most = most.max(sheep(set));
        for edge in edges.iter().filter(|edge| set >> edge[0] & 1 == 1) {
            let next = set | 1 << edge[1];
            if !is_seen[next] && sheep(next) > (next & wolves).count_ones() {
                is_seen[next] = true;
                pending.push(next);
            }
        }
    }
    most as i32
}
