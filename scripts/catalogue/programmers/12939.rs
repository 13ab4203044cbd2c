//! # 최댓값과 최솟값
//!
//! - level: 2
//! - set: 연습문제
//!
//! Assumed: there are at most 100 numbers of up to four digits, with single spaces between them.

use crate::entry::*;

const NUMBERS: RangeInclusive<usize> = 2..=100;
const FARTHEST: i32 = 9999;

fn generate(draw: &mut Draw) -> String {
    // Numbers of different lengths sort otherwise as text, and one sign catches a start from 0.
    let values = draw.kind(&[-FARTHEST..=FARTHEST, 1..=FARTHEST, -FARTHEST..=-1]);
    spaced(&draw.list_of(NUMBERS, |draw| draw.log_uniform(values.clone())))
}

fn validate(s: String) -> Validity {
    let numbers: Vec<i64> = s.split(' ').map(read_number).collect::<Result<_, _>>()?;
    rule(numbers.len() >= *NUMBERS.start(), "s must hold two numbers or more")
}

fn solution(s: String) -> String {
    let mut numbers = Vec::from_iter(s.split(' ').flat_map(read_number));
    numbers.sort();
    spaced(&[numbers[0], numbers[numbers.len() - 1]])
}
