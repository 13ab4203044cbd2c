//! # RPG와 쿼리
//!
//! - level: 5
//! - set: 월간 코드 챌린지 시즌2
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Among z roads, some in a row earn a multiple of z, and resting and a jump do that no slower. So
//! roads earn under z², and the rest comes from resting.

use crate::entry::*;
use std::collections::HashSet;

const CITIES: RangeInclusive<usize> = 2..=3000;
const WAGE: RangeInclusive<i32> = 2..=50;
const ROADS: RangeInclusive<usize> = 1..=3000;
const QUERIES: RangeInclusive<usize> = 1..=100_000;
const AMOUNT: RangeInclusive<i64> = 0..=1_000_000_000_000_000_000;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<Vec<i32>>, Vec<i64>) {
    let n = draw.size(CITIES) as i32;
    let z = if draw.is_largest() { *WAGE.end() } else { draw.int(WAGE) };
    // With only high earnings, a small remainder takes the most roads.
    let least = draw.kind(&[1, 1, z - 1, z / 2]);
    let mut roads = Vec::new();
    let mut seen = HashSet::new();
    for _ in 0..draw.size(ROADS) {
        let from = draw.int(0..n);
        let to = (from + draw.int(1..n)) % n;
        if seen.insert((from, to)) {
            roads.push(vec![from, to, draw.int(least..z)]);
        }
    }
    let low = 0..=i64::from(2 * z * z);
    let queries = draw.list_of(QUERIES, |draw| {
        if draw.chance(0.6) {
            draw.int(low.clone())
        } else {
            draw.int(AMOUNT)
        }
    });
    (n, z, roads, queries)
}

fn validate(n: i32, z: i32, roads: Vec<Vec<i32>>, queries: Vec<i64>) -> Validity {
    within("n", n, CITIES)?;
    within("z", z, WAGE)?;
    rectangle("roads", &roads, ROADS, 3..=3)?;
    for road in &roads {
        each_within("a road's ends", &road[..2], 0..=n - 1)?;
        rule(road[0] != road[1], "a road must join two different cities")?;
        within("w", road[2], 1..=z - 1)?;
    }
    no_repeats("roads", roads.iter().map(|road| &road[..2]))?;
    numbers_within("queries", &queries, QUERIES, AMOUNT)
}

fn solution(n: i32, z: i32, roads: Vec<Vec<i32>>, queries: Vec<i64>) -> Vec<i64> {
    const NEVER: u16 = u16::MAX;
    let z = z as usize;
    // By the money earned and the city.
    let mut turns = vec![vec![NEVER; n as usize]; z * z + z];
    turns[0][0] = 0;
    let mut fewest = Vec::new();
    for money in 0..z * z {
        let best = *turns[money].iter().min().unwrap();
        for road in &roads {
            let ready = turns[money][road[0] as usize].min(best.saturating_add(1));
            let after = &mut turns[money + road[2] as usize][road[1] as usize];
            *after = ready.saturating_add(1).min(*after);
        }
        let rested = money.checked_sub(z).map_or(NEVER, |less| fewest[less]);
        fewest.push(best.min(rested.saturating_add(1)));
    }
    let answer = |amount: i64| {
        let rests = (amount / z as i64 - (z as i64 - 1)).max(0);
        match fewest[(amount - rests * z as i64) as usize] {
            NEVER => -1,
            turns => rests + i64::from(turns),
        }
    };
    queries.into_iter().map(answer).collect()
}
