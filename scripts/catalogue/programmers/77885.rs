//! # 2개 이하로 다른 비트
//!
//! - level: 2
//! - set: 월간 코드 챌린지 시즌2
//!
//! Set the lowest 0, and clear the 1 below it if there is one.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;
const VALUE: RangeInclusive<i64> = 0..=1_000_000_000_000_000;

fn generate(draw: &mut Draw) -> Vec<i64> {
    // A long run of ones at the end overflows a 32-bit shift, and puts the answer far away.
    let runs = draw.kind(&[1.0, 0.0, 0.4]);
    draw.list_of(LENGTH, |draw| {
        let number = draw.log_uniform(VALUE);
        let ones = if draw.chance(runs) { (1 << draw.int(1..=49)) - 1 } else { 0 };
        Some(number | ones).filter(|it| VALUE.contains(it)).unwrap_or(ones)
    })
}

fn validate(numbers: Vec<i64>) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, VALUE)
}

fn solution(numbers: Vec<i64>) -> Vec<i64> {
    numbers.iter().map(|number| number + (1 << number.trailing_ones().saturating_sub(1))).collect()
}
