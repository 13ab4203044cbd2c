//! # 풍선 터트리기
//!
//! - level: 3
//! - set: 월간 코드 챌린지 시즌1
//!
//! A balloon can be last unless there is a lesser one on both sides of it.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1_000_000;
const VALUE: RangeInclusive<i32> = -1_000_000_000..=1_000_000_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let length = draw.size(LENGTH);
    let mut a = draw.distinct(length, VALUE);
    // In a valley every balloon can be last, and a search for a lesser one goes all the way.
    if draw.kind(&[false, false, false, false, true]) {
        let (left, right) = a.split_at_mut(length / 2);
        left.sort_by(|one, other| other.cmp(one));
        right.sort();
    }
    a
}

fn validate(a: Vec<i32>) -> Validity {
    numbers_within("a", &a, LENGTH, VALUE)?;
    no_repeats("a", a)
}

fn record_lows(values: impl Iterator<Item = i32>) -> i32 {
    let step = |(count, least): (i32, i32), value: i32| {
        (count + i32::from(value < least), least.min(value))
    };
    values.fold((0, i32::MAX), step).0
}

fn solution(a: Vec<i32>) -> i32 {
    // The least of all is counted from both ends.
    record_lows(a.iter().copied()) + record_lows(a.into_iter().rev()) - 1
}
