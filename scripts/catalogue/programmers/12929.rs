//! # 올바른 괄호의 갯수
//!
//! - level: 4
//! - set: 연습문제
//!
//! The Catalan numbers.

use crate::entry::*;

const PAIRS: RangeInclusive<i32> = 1..=14;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(PAIRS)
}

fn validate(n: i32) -> Validity {
    within("n", n, PAIRS)
}

fn solution(n: i32) -> i32 {
    (1..=n).fold(1, |ways, pairs| ways * (4 * pairs - 2) / (pairs + 1))
}
