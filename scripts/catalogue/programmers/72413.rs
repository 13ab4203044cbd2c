//! # 합승 택시 요금
//!
//! - level: 3
//! - set: 2021 KAKAO BLIND RECRUITMENT
//! - efficiency: Tested
//!
//! The two part at the point whose distances from s, a and b have the least sum.

use crate::entry::*;

const POINTS: RangeInclusive<usize> = 3..=200;
const FARE: RangeInclusive<i32> = 1..=100_000;

fn generate(draw: &mut Draw) -> (i32, i32, i32, i32, Vec<Vec<i32>>) {
    let n = draw.size(POINTS);
    // At a point out of reach, a sum of three infinities may overflow.
    let reached = if draw.chance(0.3) { draw.int(3..=n) } else { n };
    let all = reached * (reached - 1) / 2;
    let any = draw.int(reached - 1..=all);
    let count = draw.kind(&[reached - 1, all, any, all.min(reached + 2), all]);
    let names = Vec::from_iter(draw.permutation(n).iter().map(|&point| point as i32 + 1));
    let edges = draw.weighted_graph(reached, count, FARE);
    let row = |(one, other, fare): (usize, usize, i32)| vec![names[one], names[other], fare];
    let mut fares = Vec::from_iter(edges.into_iter().map(row));
    if n - reached >= 2 {
        fares.push(row((n - 2, n - 1, draw.int(FARE))));
    }
    let ends = draw.permutation(reached);
    (n as i32, names[ends[0]], names[ends[1]], names[ends[2]], fares)
}

fn validate(n: i32, s: i32, a: i32, b: i32, fares: Vec<Vec<i32>>) -> Validity {
    within("n", n, POINTS)?;
    each_within("s, a and b", &[s, a, b], 1..=n)?;
    no_repeats("s, a and b", [s, a, b])?;
    rectangle("fares", &fares, 2..=n * (n - 1) / 2, 3..=3)?;
    simple_graph("fares", &fares, 1..=n)?;
    fares.iter().try_for_each(|row| within("a fare", row[2], FARE))?;
    let costs = costs_from(s as usize, &adjacency(n as usize, &fares));
    rule(costs[a as usize].and(costs[b as usize]).is_some(), "a and b must be in reach of s")
}

fn solution(n: i32, s: i32, a: i32, b: i32, fares: Vec<Vec<i32>>) -> i32 {
    let graph = adjacency(n as usize, &fares);
    let costs = [s, a, b].map(|end| costs_from(end as usize, &graph));
    let total = |point: usize| costs.iter().map(|from| from[point]).sum::<Option<i64>>();
    (1..graph.len()).filter_map(total).min().unwrap() as i32
}
