//! # 피자 나눠 먹기 (2)
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const PEOPLE: RangeInclusive<i32> = 1..=100;
const SLICES: i64 = 6;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(PEOPLE)
}

fn validate(n: i32) -> Validity {
    within("n", n, PEOPLE)
}

fn solution(n: i32) -> i32 {
    n / gcd(n.into(), SLICES) as i32
}
