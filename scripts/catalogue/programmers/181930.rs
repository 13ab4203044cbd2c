//! # 주사위 게임 2
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;
use std::collections::HashSet;

const FACE: RangeInclusive<i32> = 1..=6;

fn generate(draw: &mut Draw) -> (i32, i32, i32) {
    (draw.int(FACE), draw.int(FACE), draw.int(FACE))
}

fn validate(a: i32, b: i32, c: i32) -> Validity {
    each_within("the dice", &[a, b, c], FACE)
}

fn solution(a: i32, b: i32, c: i32) -> i32 {
    let factors = 4 - HashSet::from([a, b, c]).len() as u32;
    (1..=factors).map(|power| a.pow(power) + b.pow(power) + c.pow(power)).product()
}
