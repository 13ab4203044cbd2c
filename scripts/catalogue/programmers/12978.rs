//! # 배달
//!
//! - level: 2
//! - set: Summer/Winter Coding(~2018)
//!
//! Dijkstra's algorithm. There is at least one road, and so there are two villages.

use crate::entry::*;
use std::collections::HashSet;

const VILLAGES: RangeInclusive<usize> = 2..=50;
const ROADS: RangeInclusive<usize> = 1..=2000;
const TIME: RangeInclusive<i32> = 1..=10_000;
const LIMIT: RangeInclusive<i32> = 1..=500_000;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>, i32) {
    let n = draw.size(VILLAGES);
    let mut pairs = draw.tree(n);
    let many = draw.size(0..=ROADS.end() - pairs.len());
    for _ in 0..draw.kind(&[many, 0, many.min(n), many]) {
        let ends = draw.permutation(n);
        pairs.push((ends[0], ends[1]));
    }
    draw.shuffle(&mut pairs);
    let mut road = edge_rows(pairs, 1);
    let times = draw.list(road.len(), |draw| draw.int(TIME));
    for (row, time) in road.iter_mut().zip(times) {
        draw.shuffle(row);
        row.push(time);
    }
    let mut seen = HashSet::new();
    road.retain(|row| seen.insert((unordered(&row[0], &row[1]), row[2])));
    // A limit that some village meets exactly, or misses by one.
    let exact = draw.pick(&costs_from(1, &adjacency(n, &road))[2..]).unwrap() as i32;
    let any = draw.log_uniform(LIMIT);
    let k = draw.kind(&[exact, exact - 1, any, exact, *LIMIT.end()]);
    (n as i32, road, k.max(1))
}

fn validate(n: i32, road: Vec<Vec<i32>>, k: i32) -> Validity {
    within("N", n, VILLAGES)?;
    rectangle("road", &road, ROADS, 3..=3)?;
    connected("road", &road, 1..=n)?;
    no_repeats("road", &road)?;
    for row in &road {
        rule(row[0] != row[1], "a road must join two different villages")?;
        within("a road's time", row[2], TIME)?;
    }
    within("K", k, LIMIT)
}

fn solution(n: i32, road: Vec<Vec<i32>>, k: i32) -> i32 {
    let times = costs_from(1, &adjacency(n as usize, &road));
    times.into_iter().flatten().filter(|&time| time <= k.into()).count() as i32
}
