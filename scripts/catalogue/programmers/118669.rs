//! # 등산코스 정하기
//!
//! - level: 3
//! - set: 2022 KAKAO TECH INTERNSHIP
//!
//! Dijkstra's algorithm from all gates at once, with the longest path as the cost. No way goes on
//! from a summit. Assumed: no gate or summit is listed twice.

use crate::entry::*;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

const NODES: RangeInclusive<usize> = 2..=50_000;
const MOST_PATHS: usize = 200_000;
const TIME: RangeInclusive<i32> = 1..=10_000_000;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>, Vec<i32>, Vec<i32>) {
    let n = draw.size(NODES);
    let most = draw.size(n - 1..=MOST_PATHS.min(n * (n - 1) / 2));
    let count = draw.kind(&[most, n - 1, most]);
    let longest = draw.pick(&[3, 10, *TIME.end(), *TIME.end()]);
    let edges = draw.weighted_graph(n, count, 1..=longest);
    let row =
        |(i, j, time): (usize, usize, i32)| vec![i.min(j) as i32 + 1, i.max(j) as i32 + 1, time];
    // Many gates or summits are the worst case for a search from each. Few make the way long.
    let (few, many) = (n.div_ceil(3).min(3), n.div_ceil(3));
    let (gates, summits) =
        draw.kind(&[(many, few), (1, many), (many, many), (1, few), (1, 1), (1, n - 1)]);
    let mut nodes = Vec::from_iter(1..=n as i32);
    draw.shuffle(&mut nodes);
    let paths = edges.into_iter().map(row).collect();
    (n as i32, paths, nodes[..gates].to_vec(), nodes[n - summits..].to_vec())
}

fn validate(n: i32, paths: Vec<Vec<i32>>, gates: Vec<i32>, summits: Vec<i32>) -> Validity {
    within("n", n, NODES)?;
    rectangle("paths", &paths, 1..=MOST_PATHS, 3..=3)?;
    simple_graph("paths", &paths, 1..=n)?;
    connected("paths", &paths, 1..=n)?;
    rule(paths.iter().all(|path| path[0] < path[1]), "a path must name its lower end first")?;
    each_within("the times", paths.iter().map(|path| &path[2]), TIME)?;
    numbers_within("gates", &gates, 1..=n, 1..=n)?;
    numbers_within("summits", &summits, 1..=n, 1..=n)?;
    no_repeats("gates and summits", gates.iter().chain(&summits))
}

fn solution(n: i32, paths: Vec<Vec<i32>>, gates: Vec<i32>, summits: Vec<i32>) -> Vec<i32> {
    let graph = adjacency(n as usize, &paths);
    let summits: HashSet<usize> = summits.iter().map(|&summit| summit as usize).collect();
    let mut is_seen = vec![false; graph.len()];
    let mut queue = BinaryHeap::from_iter(gates.iter().map(|&gate| Reverse((0, gate as usize))));
    let mut best = (i64::MAX, 0);
    while let Some(Reverse((intensity, node))) = queue.pop() {
        if summits.contains(&node) {
            best = best.min((intensity, node));
        } else if !std::mem::replace(&mut is_seen[node], true) {
            queue.extend(
                graph[node].iter().map(|&(next, time)| Reverse((intensity.max(time), next))),
            );
        }
    }
    vec![best.1 as i32, best.0 as i32]
}
