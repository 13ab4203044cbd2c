//! # 빠른 이동
//!
//! - level: 5
//! - set: 2023 현대모비스 알고리즘 경진대회 본선
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Each trip is a chain in the order of what reaches what. A matching gives the fewest chains that
//! cover every point, and all but the first need a jump.

use crate::entry::*;

const POINTS: RangeInclusive<usize> = 2..=500;
const MOST_ROADS: usize = 100_000;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    let n = (draw.size(POINTS) + draw.pick(&[0, 8])).min(*POINTS.end());
    // Roads lead on to later layers, so that trips must share points. A few lead back.
    let width = draw.kind(&[n.div_ceil(5), n.isqrt(), 1, n.div_ceil(2)]);
    let onward = draw.kind(&[0.95, 1.5 / n as f64, 3.0 / n as f64]);
    let back = draw.kind(&[0.0, 0.0, 1.0, 0.0, 3.0]) / (n * n) as f64;
    let mut names = Vec::from_iter(1..=n as i32);
    draw.shuffle(&mut names[1..]);
    let mut roads = Vec::new();
    for to in 1..n {
        let parent = draw.int(0..to);
        for from in (0..n).filter(|&from| from != to) {
            let odds = if from / width < to / width { onward } else { back };
            if from == parent || roads.len() + n < MOST_ROADS && draw.chance(odds) {
                roads.push(vec![names[from], names[to]]);
            }
        }
    }
    if draw.chance(0.2) {
        roads.push(vec![names[draw.int(1..n)], 1]);
    }
    draw.shuffle(&mut roads);
    (n as i32, roads)
}

/// Whether each point reaches each other, counted from 0.
fn reachability(n: usize, roads: &[Vec<i32>]) -> Vec<Vec<bool>> {
    let mut reaches = vec![vec![false; n]; n];
    for road in roads {
        reaches[road[0] as usize - 1][road[1] as usize - 1] = true;
    }
    for via in 0..n {
        let onward = reaches[via].clone();
        for row in reaches.iter_mut().filter(|row| row[via]) {
            row.iter_mut().zip(&onward).for_each(|(cell, more)| *cell |= more);
        }
    }
    reaches
}

fn validate(n: i32, roads: Vec<Vec<i32>>) -> Validity {
    within("n", n, POINTS)?;
    rectangle("roads", &roads, n as usize - 1..=MOST_ROADS, 2..=2)?;
    each_within("roads", roads.iter().flatten(), 1..=n)?;
    rule(roads.iter().all(|road| road[0] != road[1]), "a road must join two different points")?;
    no_repeats("roads", &roads)?;
    rule(!reachability(n as usize, &roads)[0][1..].contains(&false), "point 1 must reach all")
}

fn link(
    from: usize,
    later: &[Vec<usize>],
    before: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    for &to in &later[from] {
        let is_new = !std::mem::replace(&mut tried[to], true);
        if is_new && before[to].is_none_or(|other| link(other, later, before, tried)) {
            before[to] = Some(from);
            return true;
        }
    }
    false
}

fn solution(n: i32, roads: Vec<Vec<i32>>) -> i32 {
    let n = n as usize;
    let reaches = reachability(n, &roads);
    // Points that reach each other are put in the order of their numbers.
    let precedes = |from: usize, to: usize| reaches[from][to] && (from < to || !reaches[to][from]);
    let later: Vec<Vec<_>> =
        (0..n).map(|from| (0..n).filter(|&to| precedes(from, to)).collect()).collect();
    let mut before = vec![None; n];
    (0..n).filter(|&from| !link(from, &later, &mut before, &mut vec![false; n])).count() as i32 - 1
}
