//! # 중요한 도로
//!
//! - level: 5
//! - set: 2023 현대모비스 알고리즘 경진대회 본선
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! A road matters if, with no traffic, it makes a faster route, or if every fastest route takes it.
//! That is so when no other road of a fastest route is in use during its span of time.

use crate::entry::*;

const NODES: RangeInclusive<usize> = 2..=50_000;
const MOST_ROADS: usize = 200_000;
const LENGTH: RangeInclusive<i32> = 1..=1_000_000_000;
const TRAFFIC: RangeInclusive<i32> = 0..=1_000_000_000;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    let n = draw.size(NODES);
    let edges = if draw.kind(&[false, true]) {
        // A chain of diamonds has more fastest routes than any integer can count.
        let diamond =
            |from: usize| [(0, 1), (0, 2), (1, 3), (2, 3)].map(|(a, b)| (from + a, from + b));
        (0..n).step_by(3).flat_map(diamond).filter(|edge| edge.1 < n).collect()
    } else {
        let count = draw.size(n - 1..=MOST_ROADS.min(n * (n - 1) / 2));
        draw.graph(n, count)
    };
    // Few different times make routes tie.
    let steps = draw.kind(&[1, 2, *LENGTH.end(), 3, 1]);
    let unit = draw.pick(&[1, LENGTH.end() / steps]);
    let jammed = draw.pick(&[0.0, 0.2, 0.7]);
    let road = |(one, other): (usize, usize)| {
        let (u, v) = unordered(&one, &other);
        let traffic = if draw.chance(jammed) { draw.int(1..=steps) } else { 0 };
        vec![u as i32 + 1, v as i32 + 1, unit * draw.int(1..=steps), unit * traffic]
    };
    let mut roads = Vec::from_iter(edges.into_iter().map(road));
    draw.shuffle(&mut roads);
    (n as i32, roads)
}

fn validate(n: i32, roads: Vec<Vec<i32>>) -> Validity {
    within("n", n, NODES)?;
    rectangle("roads", &roads, 1..=MOST_ROADS, 4..=4)?;
    simple_graph("roads", &roads, 1..=n)?;
    connected("roads", &roads, 1..=n)?;
    rule(roads.iter().all(|road| road[0] < road[1]), "a road must name its lower end first")?;
    each_within("the lengths", roads.iter().map(|road| &road[2]), LENGTH)?;
    each_within("the traffic", roads.iter().map(|road| &road[3]), TRAFFIC)
}

fn solution(n: i32, roads: Vec<Vec<i32>>) -> Vec<i32> {
    let timed = Vec::from_iter(roads.iter().map(|road| vec![road[0], road[1], road[2] + road[3]]));
    let graph = adjacency(n as usize, &timed);
    let [from_start, to_goal] = [1, n as usize].map(|end| costs_from(end, &graph));
    let fastest = to_goal[1].unwrap();
    let (mut important, mut spans) = (Vec::new(), Vec::new());
    for (number, road) in (1..).zip(&roads) {
        for (from, to) in [(road[0], road[1]), (road[1], road[0])] {
            let (before, after) =
                (from_start[from as usize].unwrap(), to_goal[to as usize].unwrap());
            let clear = before + i64::from(road[2]) + after;
            if clear < fastest {
                important.push(number);
            }
            if clear + i64::from(road[3]) == fastest {
                spans.push((before, fastest - after, number));
            }
        }
    }
    spans.sort();
    let mut busy_until = 0;
    for (at, &(start, end, number)) in spans.iter().enumerate() {
        if busy_until <= start && spans.get(at + 1).is_none_or(|next| end <= next.0) {
            important.push(number);
        }
        busy_until = busy_until.max(end);
    }
    important.sort();
    important.dedup();
    if important.is_empty() {
        vec![-1]
    } else {
        important
    }
}
