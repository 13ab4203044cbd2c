//! How hard a graph is for a careless search from node 0. Its edges are `from, to, weight, from, …`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

fn leaving(edges: &[usize], node: usize) -> impl Iterator<Item = &[usize]> {
    edges.chunks(3).filter(move |edge| edge[0] == node)
}

/// Dijkstra's search, but it scans a node's edges again for each stale entry. Gives the distances too.
fn search(edges: &[usize]) -> (usize, BTreeMap<usize, usize>) {
    let mut distances = BTreeMap::from([(0, 0)]);
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let mut scans = 0;
    while let Some(Reverse((distance, node))) = queue.pop() {
        for edge in leaving(edges, node) {
            scans += 1;
            if distances.get(&edge[1]).is_none_or(|&known| distance + edge[2] < known) {
                distances.insert(edge[1], distance + edge[2]);
                queue.push(Reverse((distance + edge[2], edge[1])));
            }
        }
    }
    (scans, distances)
}

pub fn scans_with_stale_entries(edges: &[usize]) -> usize {
    search(edges).0
}

pub fn shortest_paths(edges: &[usize], goal: usize) -> f64 {
    let distances = search(edges).1;
    let mut nodes = Vec::from_iter(distances.keys().copied());
    nodes.sort_by_key(|node| distances[node]);
    let mut paths = BTreeMap::from([(0, 1.0)]);
    for node in nodes {
        for edge in leaving(edges, node).filter(|it| distances[&node] + it[2] == distances[&it[1]])
        {
            let more = paths[&node];
            *paths.entry(edge[1]).or_default() += more;
        }
    }
    paths.get(&goal).copied().unwrap_or_default()
}
