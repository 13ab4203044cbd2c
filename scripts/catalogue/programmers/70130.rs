//! # 스타 수열
//!
//! - level: 3
//! - set: 월간 코드 챌린지 시즌1
//!
//! For each value, take the earliest pairs of unequal neighbours that hold it. Assumed: the
//! longest lists have no planted runs, on which accepted solutions try thousands of values in full.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=500_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let n = draw.size(LENGTH);
    // Many values are the worst case for one pass a value.
    let variety = draw.kind(&[n, 3, n / 4 + 1, 2, 5]).min(n);
    let values = draw.distinct(variety, 0..n as i32);
    // Runs make a value frequent without making it useful.
    let repeating = if draw.is_largest() { 0.0 } else { draw.pick(&[0.0, 0.0, 0.3, 0.6]) };
    let mut a = vec![draw.pick(&values)];
    while a.len() < n {
        a.push(if draw.chance(repeating) { a[a.len() - 1] } else { draw.pick(&values) });
    }
    a
}

fn validate(a: Vec<i32>) -> Validity {
    numbers_within("a", &a, LENGTH, 0..=a.len() as i32 - 1)
}

fn solution(a: Vec<i32>) -> i32 {
    let (mut lengths, mut first_free) = (vec![0; a.len()], vec![0; a.len()]);
    for (at, pair) in a.windows(2).enumerate().filter(|(_, pair)| pair[0] != pair[1]) {
        for value in pair.iter().map(|&value| value as usize) {
            if first_free[value] <= at {
                first_free[value] = at + 2;
                lengths[value] += 2;
            }
        }
    }
    lengths.into_iter().max().unwrap()
}
