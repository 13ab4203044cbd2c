//! # 다리를 지나는 트럭
//!
//! - level: 2
//! - set: 스택/큐
//!
//! A truck enters a second after the last, or when enough of the others have left. The largest
//! inputs take at most about 10⁶ seconds, since accepted solutions go through them one by one.

use crate::entry::*;
use std::collections::VecDeque;

const LENGTH: RangeInclusive<usize> = 1..=10_000;
const WEIGHT: RangeInclusive<i32> = 1..=10_000;
const TRUCKS: RangeInclusive<usize> = 1..=10_000;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<i32>) {
    let (longest, most, share) = draw.kind(&[
        (*LENGTH.end(), 100, 1),
        (100, *TRUCKS.end(), 1),
        (1000, 1000, 3),
        (*LENGTH.end(), 1000, 10),
    ]);
    let weight = draw.log_uniform(WEIGHT);
    let heaviest = (weight / share).max(1);
    let trucks = draw.list_of(1..=most, |draw| draw.int(1..=heaviest));
    (draw.size(1..=longest) as i32, weight, trucks)
}

fn validate(bridge_length: i32, weight: i32, truck_weights: Vec<i32>) -> Validity {
    within("bridge_length", bridge_length, LENGTH)?;
    within("weight", weight, WEIGHT)?;
    numbers_within("truck_weights", &truck_weights, TRUCKS, 1..=weight)
}

fn solution(bridge_length: i32, weight: i32, truck_weights: Vec<i32>) -> i32 {
    let mut crossing = VecDeque::new();
    let (mut time, mut load) = (0, 0);
    for truck in truck_weights {
        time += 1;
        load += truck;
        while load > weight {
            let (exit, oldest) = crossing.pop_front().unwrap();
            time = time.max(exit);
            load -= oldest;
        }
        crossing.push_back((time + bridge_length, truck));
    }
    time + bridge_length
}
