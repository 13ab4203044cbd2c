//! # 기능개발
//!
//! - level: 2
//! - set: 스택/큐
//!
//! A feature starts a new release if it takes more days than all before it.

use crate::entry::*;

const FEATURES: RangeInclusive<usize> = 1..=100;
const PROGRESS: RangeInclusive<i32> = 1..=99;
const SPEED: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let count = draw.size(FEATURES);
    // With little left to do, days tie, and how they are rounded matters.
    let (least, fastest) = draw.kind(&[(1, 100), (1, 1), (88, 5), (1, 15)]);
    let progresses = draw.list(count, |draw| draw.int(least..=*PROGRESS.end()));
    (progresses, draw.list(count, |draw| draw.int(1..=fastest)))
}

fn validate(progresses: Vec<i32>, speeds: Vec<i32>) -> Validity {
    numbers_within("progresses", &progresses, FEATURES, PROGRESS)?;
    numbers_within("speeds", &speeds, progresses.len()..=progresses.len(), SPEED)
}

fn solution(progresses: Vec<i32>, speeds: Vec<i32>) -> Vec<i32> {
    let mut releases = Vec::new();
    let mut release_day = 0;
    for (progress, speed) in progresses.into_iter().zip(speeds) {
        let days = (100 - progress + speed - 1) / speed;
        if days > release_day {
            release_day = days;
            releases.push(0);
        }
        *releases.last_mut().unwrap() += 1;
    }
    releases
}
