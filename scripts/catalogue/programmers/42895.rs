//! # N으로 표현
//!
//! - level: 3
//! - set: 동적계획법(Dynamic Programming)
//!
//! Combine the values of fewer digits. If division rounds towards 0, negative values add nothing.

use crate::entry::*;
use std::collections::HashSet;

const DIGIT: RangeInclusive<i32> = 1..=9;
const NUMBER: RangeInclusive<i32> = 1..=32_000;
const MOST: usize = 8;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let n = draw.int(DIGIT);
    // Most numbers need too many digits, so choose the answer first.
    let count = draw.kind(&[8, 9, 7, 8, 6, 5, 4, 3, 2, 1]);
    let values = values_by_count(n, count.min(MOST));
    let mut options = values[values.len() - 1].clone();
    options.retain(|value| NUMBER.contains(value));
    (n, if count > MOST { draw.log_uniform(NUMBER) } else { draw.pick(&options) })
}

/// For each count of digits, the positive values that take just so many.
fn values_by_count(n: i32, most: usize) -> Vec<Vec<i32>> {
    let mut seen = HashSet::from([0]);
    let mut values: Vec<Vec<i32>> = vec![Vec::new()];
    for count in 1..=most {
        let mut made = vec![(0..count).fold(0, |number, _| 10 * number + n)];
        for left in 1..count {
            for a in &values[left] {
                for b in &values[count - left] {
                    made.extend([a + b, (a - b).abs(), a * b, a / b]);
                }
            }
        }
        made.retain(|&value| seen.insert(value));
        values.push(made);
    }
    values
}

fn validate(n: i32, number: i32) -> Validity {
    within("N", n, DIGIT)?;
    within("number", number, NUMBER)
}

fn solution(n: i32, number: i32) -> i32 {
    let count = values_by_count(n, MOST).iter().position(|values| values.contains(&number));
    count.map_or(-1, |count| count as i32)
}
