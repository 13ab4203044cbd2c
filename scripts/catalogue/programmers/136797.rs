//! # 숫자 타자 대회
//!
//! - level: 3
//! - set: 연습문제
//!
//! One thumb is on the last digit, so the state is where the other one is.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;

fn generate(draw: &mut Draw) -> String {
    // Few keys make a thumb rest on the next one, and far ones make the longest moves.
    let keys = draw.kind(&[DIGITS, DIGITS, "1304", "4568", DIGITS]);
    draw.string_of(LENGTH, keys)
}

fn validate(numbers: String) -> Validity {
    text_within("numbers", &numbers, LENGTH, DIGITS)
}

fn weight(from: usize, to: usize) -> i32 {
    let [from, to] = [from, to].map(|key| if key == 0 { 10 } else { key as i32 - 1 });
    let (rows, columns) = ((from / 3 - to / 3).abs(), (from % 3 - to % 3).abs());
    (2 * rows.max(columns) + rows.min(columns)).max(1)
}

fn solution(numbers: String) -> i32 {
    const NEVER: i32 = i32::MAX / 2;
    let mut last = 4;
    let mut costs = [NEVER; 10];
    costs[6] = 0;
    for key in numbers.bytes().map(|digit| usize::from(digit - b'0')) {
        let mut next = [NEVER; 10];
        for (other, cost) in costs.into_iter().enumerate() {
            for (moving, resting) in [(last, other), (other, last)] {
                if resting != key {
                    next[resting] = next[resting].min(cost + weight(moving, key));
                }
            }
        }
        (last, costs) = (key, next);
    }
    costs.into_iter().min().unwrap()
}
