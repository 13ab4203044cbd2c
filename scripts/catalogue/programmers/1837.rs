//! # GPS
//!
//! - level: 3
//! - set: 2017 카카오코드 본선
//!
//! For each time and place, keep the fewest corrections that bring the taxi there. Assumed: no road
//! is a loop or is given twice, and the answer does not depend on whether the taxi may stand still,
//! which accepted solutions leave out.

use crate::entry::*;

const PLACES: RangeInclusive<usize> = 2..=200;
const ROADS: RangeInclusive<usize> = 1..=10_000;
const LOG: RangeInclusive<usize> = 2..=100;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<Vec<i32>>, i32, Vec<i32>) {
    let n = draw.size(PLACES);
    let most = (n * (n - 1) / 2).min(*ROADS.end());
    let m = draw.kind(&[most, n + n / 2, n - 1, n]).min(most);
    let mut roads = edge_rows(draw.graph(n, m), 1);
    if draw.kind(&[false, false, false, false, true]) {
        roads.truncate(m.div_ceil(2));
    }
    // A real trip, of which some points are then misreported.
    let graph = adjacency(n, &roads);
    let errors = draw.pick(&[0.3, 0.5, 0.15, 1.0]);
    let mut place = draw.int(1..=n);
    let mut log = Vec::new();
    for _ in 0..draw.size(LOG) {
        log.push(if draw.chance(errors) { draw.int(1..=n) } else { place } as i32);
        if !graph[place].is_empty() {
            place = draw.pick(&graph[place]).0;
        }
    }
    draw.require(corrections(&graph, &log, true) == corrections(&graph, &log, false));
    (n as i32, roads.len() as i32, roads, log.len() as i32, log)
}

fn validate(n: i32, m: i32, edge_list: Vec<Vec<i32>>, k: i32, gps_log: Vec<i32>) -> Validity {
    within("n", n, PLACES)?;
    within("m", m, ROADS)?;
    within("k", k, LOG)?;
    rectangle("edge_list", &edge_list, m..=m, 2..=2)?;
    each_within("edge_list", edge_list.iter().flatten(), 1..=n)?;
    numbers_within("gps_log", &gps_log, k..=k, 1..=n)
}

fn corrections(graph: &[Vec<(usize, i64)>], log: &[i32], may_stand: bool) -> Option<i32> {
    let mut fewest = vec![None; graph.len()];
    fewest[log[0] as usize] = Some(0);
    for &reported in &log[1..] {
        let arrive = |place: usize| {
            let sources = graph[place].iter().map(|road| road.0).chain(may_stand.then_some(place));
            let before = sources.filter_map(|source| fewest[source]).min()?;
            Some(before + i32::from(place != reported as usize))
        };
        fewest = (0..graph.len()).map(arrive).collect();
    }
    fewest[log[log.len() - 1] as usize]
}

fn solution(n: i32, m: i32, edge_list: Vec<Vec<i32>>, k: i32, gps_log: Vec<i32>) -> i32 {
    let graph = adjacency(n as usize, &edge_list[..m as usize]);
    corrections(&graph, &gps_log[..k as usize], true).unwrap_or(-1)
}
