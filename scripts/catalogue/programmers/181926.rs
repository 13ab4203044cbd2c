//! # 수 조작하기 1
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const N: RangeInclusive<i32> = -100_000..=100_000;
const LENGTH: RangeInclusive<usize> = 1..=100_000;
const KEYS: &str = "wasd";

fn generate(draw: &mut Draw) -> (i32, String) {
    (draw.int(N), draw.string_of(LENGTH, KEYS))
}

fn validate(n: i32, control: String) -> Validity {
    within("n", n, N)?;
    text_within("control", &control, LENGTH, KEYS)
}

fn solution(n: i32, control: String) -> i32 {
    let count = |key: char| control.matches(key).count() as i32;
    n + count('w') - count('s') + 10 * (count('d') - count('a'))
}
