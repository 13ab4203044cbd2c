//! # [PCCE 기출문제] 5번 / 산책
//!
//! - level: 0
//! - set: PCCE 기출문제
//! - unconfirmed: only one accepted solution was found, and it agrees

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=20;
const DIRECTIONS: &str = "NSEW";

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, DIRECTIONS)
}

fn validate(route: String) -> Validity {
    text_within("route", &route, LENGTH, DIRECTIONS)
}

fn solution(route: String) -> Vec<i32> {
    let steps = |direction: char| route.matches(direction).count() as i32;
    vec![steps('E') - steps('W'), steps('N') - steps('S')]
}
