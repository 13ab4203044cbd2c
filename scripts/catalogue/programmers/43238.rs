//! # 입국심사
//!
//! - level: 3
//! - set: 이분탐색
//!
//! Bisects on the time, since the number of people served by then only grows.

use crate::entry::*;

const PEOPLE: RangeInclusive<i32> = 1..=1_000_000_000;
const DESKS: RangeInclusive<usize> = 1..=100_000;
const MINUTES: RangeInclusive<i32> = 1..=1_000_000_000;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    let slowest = draw.log_uniform(MINUTES);
    let times = draw.list_of(DESKS, |draw| draw.int(1..=slowest));
    (draw.log_uniform(PEOPLE), times)
}

fn validate(n: i32, times: Vec<i32>) -> Validity {
    within("n", n, PEOPLE)?;
    numbers_within("times", &times, DESKS, MINUTES)
}

fn solution(n: i32, times: Vec<i32>) -> i64 {
    let served_by = |time: i64| times.iter().map(|&each| time / i64::from(each)).sum::<i64>();
    let mut too_soon = 0;
    let mut enough = i64::from(n) * i64::from(*times.iter().min().unwrap());
    while enough - too_soon > 1 {
        let middle = (too_soon + enough) / 2;
        if served_by(middle) >= n.into() {
            enough = middle;
        } else {
            too_soon = middle;
        }
    }
    enough
}
