//! # 택배 배달과 수거하기
//!
//! - level: 2
//! - set: 2023 KAKAO BLIND RECRUITMENT
//!
//! The road before a house is driven twice for each load that lies at it or beyond.

use crate::entry::*;

const CAPACITY: RangeInclusive<i32> = 1..=50;
const HOUSES: RangeInclusive<usize> = 1..=100_000;
const BOXES: RangeInclusive<i32> = 0..=50;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<i32>, Vec<i32>) {
    let n = draw.size(HOUSES);
    let any = draw.int(CAPACITY);
    let cap = draw.kind(&[1, any, 2, any]);
    // The far houses often have nothing, and sometimes all have.
    let [deliveries, pickups] = [(); 2].map(|()| {
        let busy = draw.kind(&[1.0, 0.5, 1.0, 0.2, 0.8, 0.0]);
        draw.list(n, |draw| if draw.chance(busy) { draw.int(BOXES) } else { 0 })
    });
    (cap, n as i32, deliveries, pickups)
}

fn validate(cap: i32, n: i32, deliveries: Vec<i32>, pickups: Vec<i32>) -> Validity {
    within("cap", cap, CAPACITY)?;
    within("n", n, HOUSES)?;
    numbers_within("deliveries", &deliveries, n..=n, BOXES)?;
    numbers_within("pickups", &pickups, n..=n, BOXES)
}

fn solution(cap: i32, n: i32, deliveries: Vec<i32>, pickups: Vec<i32>) -> i64 {
    let (mut outwards, mut homewards, mut distance) = (0, 0, 0);
    for house in (0..n as usize).rev() {
        outwards += deliveries[house];
        homewards += pickups[house];
        distance += 2 * i64::from((outwards.max(homewards) + cap - 1) / cap);
    }
    distance
}
