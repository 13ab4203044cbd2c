//! # 연속 펄스 부분 수열의 합
//!
//! - level: 3
//! - set: 연습문제
//!
//! With one pulse over the whole sequence, it is the widest gap between two prefix sums.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=500_000;
const VALUE: RangeInclusive<i32> = -100_000..=100_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let sequence = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    // Signs that alternate make the sum exceed 32 bits.
    match draw.kind(&[true, false, false]) {
        true => pulsed(&sequence).collect(),
        false => sequence,
    }
}

fn pulsed(sequence: &[i32]) -> impl Iterator<Item = i32> + '_ {
    sequence.iter().zip([1, -1].iter().cycle()).map(|(value, sign)| value * sign)
}

fn validate(sequence: Vec<i32>) -> Validity {
    numbers_within("sequence", &sequence, LENGTH, VALUE)
}

fn solution(sequence: Vec<i32>) -> i64 {
    let (mut sum, mut lowest, mut highest) = (0, 0, 0);
    for value in pulsed(&sequence) {
        sum += i64::from(value);
        lowest = lowest.min(sum);
        highest = highest.max(sum);
    }
    highest - lowest
}
