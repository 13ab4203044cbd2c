//! # 가장 큰 수
//!
//! - level: 2
//! - set: 정렬
//!
//! Of two numbers, the one whose digits are greater when repeated comes first. Zeros alone make 0.

use crate::entry::*;
use std::cmp::Reverse;

const LENGTH: RangeInclusive<usize> = 1..=100_000;
const VALUE: RangeInclusive<i32> = 0..=1000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let kind = draw.kind(&["any", "two digits", "two digits", "two digits", "round", "zeros"]);
    // With only two digits, one number often begins another.
    let digits = [draw.pick(&[1, 2, 5, 8, 9]), draw.int(0..=9)];
    draw.list_of(LENGTH, |draw| match kind {
        "any" => draw.log_uniform(VALUE),
        "round" => draw.pick(&[0, 1, 10, 100, 101, 110, 1000]),
        "zeros" => 0,
        _ => (0..draw.pick(&[1, 2, 3])).fold(0, |number, _| 10 * number + draw.pick(&digits)),
    })
}

fn validate(numbers: Vec<i32>) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, VALUE)
}

fn solution(numbers: Vec<i32>) -> String {
    let mut parts = Vec::from_iter(numbers.iter().map(i32::to_string));
    parts.sort_by_cached_key(|part| Reverse(part.repeat(12 / part.len())));
    if parts[0] == "0" {
        parts.truncate(1);
    }
    parts.concat()
}
