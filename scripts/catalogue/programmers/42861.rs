//! # 섬 연결하기
//!
//! - level: 3
//! - set: 탐욕법(Greedy)
//!
//! Kruskal's algorithm. Assumed: there is a bridge, and each costs from 1 to 10,000.

use crate::entry::*;

const ISLANDS: RangeInclusive<usize> = 2..=100;
const COST: RangeInclusive<i32> = 1..=10_000;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    let n = draw.size(ISLANDS);
    let spare = n * (n - 1) / 2 - (n - 1);
    let m = n - 1 + draw.log_uniform(0..=spare);
    let bridges = draw.weighted_graph(n, m, COST).into_iter();
    (n as i32, bridges.map(|(one, other, cost)| vec![one as i32, other as i32, cost]).collect())
}

fn validate(n: i32, costs: Vec<Vec<i32>>) -> Validity {
    within("n", n, 1..=*ISLANDS.end())?;
    rectangle("costs", &costs, 0..=n * (n - 1) / 2, 3..=3)?;
    connected("costs", &costs, 0..=n - 1)?;
    simple_graph("costs", &costs, 0..=n - 1)?;
    rule(costs.iter().all(|bridge| bridge[2] >= 0), "no cost may be negative")
}

fn solution(n: i32, mut costs: Vec<Vec<i32>>) -> i32 {
    costs.sort_by_key(|bridge| bridge[2]);
    let mut sets = DisjointSets::new(n as usize);
    costs.retain(|bridge| sets.join(bridge[0] as usize, bridge[1] as usize));
    costs.iter().map(|bridge| bridge[2]).sum()
}
