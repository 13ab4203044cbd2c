//! # 미로 탈출
//!
//! - level: 4
//! - set: 2021 카카오 채용연계형 인턴십
//!
//! Dijkstra's algorithm over a room and the set of sprung traps. Assumed: the start is not the end,
//! and no trap is named twice.

use crate::entry::*;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const ROOMS: RangeInclusive<usize> = 2..=1000;
const ROADS: RangeInclusive<usize> = 1..=3000;
const TIME: RangeInclusive<i32> = 1..=3000;
const TRAPS: RangeInclusive<usize> = 0..=10;

fn generate(draw: &mut Draw) -> (i32, i32, i32, Vec<Vec<i32>>, Vec<i32>) {
    let n = draw.size(ROOMS);
    let mut rooms = Vec::from_iter(1..=n as i32);
    draw.shuffle(&mut rooms);
    let (start, traps) = (rooms[0], rooms[1..][..draw.size(TRAPS).min(n - 2)].to_vec());
    // With few roads, the way must spring a trap and come back. Roads may be parallel.
    let mut edges = draw.tree(n);
    for _ in 0..draw.kind(&[2 * n, n / 3, n, 0]) {
        let parallel = draw.pick(&edges);
        let any = draw.distinct(2, 0..n);
        edges.push(if draw.chance(0.2) { parallel } else { (any[0], any[1]) });
    }
    let road = |(from, to): (usize, usize)| {
        let (from, to) = if draw.chance(0.3) { (to, from) } else { (from, to) };
        vec![rooms[from], rooms[to], draw.int(TIME)]
    };
    let roads = Vec::from_iter(edges.into_iter().map(road));
    let times = times_from(n as i32, start, None, &roads, &traps);
    let mut ends = rooms[1 + traps.len()..].to_vec();
    ends.retain(|&room| times[room as usize].is_some());
    draw.require(!ends.is_empty());
    ends.sort_by_key(|&room| Reverse(times[room as usize]));
    let end = if draw.chance(0.7) { ends[0] } else { draw.pick(&ends) };
    (n as i32, start, end, roads, traps)
}

/// The least time to each room, as far as `end` if there is one.
fn times_from(
    n: i32,
    start: i32,
    end: Option<i32>,
    roads: &[Vec<i32>],
    traps: &[i32],
) -> Vec<Option<i32>> {
    let bit = |room: i32| traps.iter().position(|&trap| trap == room).map_or(0, |at| 1 << at);
    let bits: Vec<usize> = (0..=n).map(bit).collect();
    let mut graph = vec![Vec::new(); bits.len()];
    for road in roads {
        graph[road[0] as usize].push((road[1] as usize, road[2], false));
        graph[road[1] as usize].push((road[0] as usize, road[2], true));
    }
    let mut best = vec![vec![i32::MAX; 1 << traps.len()]; bits.len()];
    let mut times = vec![None; bits.len()];
    let mut queue = BinaryHeap::from([Reverse((0, start as usize, 0))]);
    while let Some(Reverse((time, room, sprung))) = queue.pop() {
        if time > best[room][sprung] {
            continue;
        }
        times[room].get_or_insert(time);
        if end == Some(room as i32) {
            break;
        }
        for &(next, more, is_backwards) in &graph[room] {
            let is_flipped = (sprung & bits[room] == 0) != (sprung & bits[next] == 0);
            let after = sprung ^ bits[next];
            if is_flipped == is_backwards && time + more < best[next][after] {
                best[next][after] = time + more;
                queue.push(Reverse((time + more, next, after)));
            }
        }
    }
    times
}

fn validate(n: i32, start: i32, end: i32, roads: Vec<Vec<i32>>, traps: Vec<i32>) -> Validity {
    within("n", n, ROOMS)?;
    within("start", start, 1..=n)?;
    within("end", end, 1..=n)?;
    rectangle("roads", &roads, ROADS, 3..=3)?;
    for road in &roads {
        each_within("a road's ends", &road[..2], 1..=n)?;
        rule(road[0] != road[1], "a road must join two different rooms")?;
        within("a road's time", road[2], TIME)?;
    }
    numbers_within("traps", &traps, TRAPS, 1..=n)?;
    rule(!traps.contains(&start) && !traps.contains(&end), "neither start nor end may be a trap")?;
    rule(
        times_from(n, start, Some(end), &roads, &traps)[end as usize].is_some(),
        "there must be a way out",
    )
}

fn solution(n: i32, start: i32, end: i32, roads: Vec<Vec<i32>>, traps: Vec<i32>) -> i32 {
    times_from(n, start, Some(end), &roads, &traps)[end as usize].unwrap()
}
