//! # 소수 찾기
//!
//! - level: 2
//! - set: 완전탐색
//!
//! Every number that can be made starts some order of all the digits.

use crate::entry::*;
use std::collections::HashSet;

const LENGTH: RangeInclusive<usize> = 1..=7;

fn generate(draw: &mut Draw) -> String {
    let length = draw.size(LENGTH);
    // Different digits make the most numbers.
    if draw.kind(&[false, true, false]) {
        return draw.distinct(length, 0..=9).iter().map(i32::to_string).collect();
    }
    draw.string(length, DIGITS)
}

fn validate(numbers: String) -> Validity {
    text_within("numbers", &numbers, LENGTH, DIGITS)
}

fn solution(numbers: String) -> i32 {
    let mut made = HashSet::new();
    for order in permutations(numbers.len()) {
        let mut number = 0;
        for at in order {
            number = 10 * number + i64::from(numbers.as_bytes()[at] - b'0');
            made.insert(number);
        }
    }
    made.into_iter().filter(|&number| is_prime(number)).count() as i32
}
