//! # 주사위 게임 1
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const FACE: RangeInclusive<i32> = 1..=6;

fn generate(draw: &mut Draw) -> (i32, i32) {
    (draw.int(FACE), draw.int(FACE))
}

fn validate(a: i32, b: i32) -> Validity {
    within("a", a, FACE)?;
    within("b", b, FACE)
}

fn solution(a: i32, b: i32) -> i32 {
    match a % 2 + b % 2 {
        2 => a * a + b * b,
        1 => 2 * (a + b),
        _ => (a - b).abs(),
    }
}
