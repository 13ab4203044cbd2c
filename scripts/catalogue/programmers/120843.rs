//! # 공 던지기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const FRIENDS: RangeInclusive<usize> = 3..=99;
const THROW: RangeInclusive<i32> = 1..=999;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    ((1..=draw.size(FRIENDS) as i32).collect(), draw.int(THROW))
}

fn validate(numbers: Vec<i32>, k: i32) -> Validity {
    length_within("numbers", &numbers, FRIENDS)?;
    rule((1..=numbers.len() as i32).eq(numbers), "numbers must count up from 1")?;
    within("k", k, THROW)
}

fn solution(numbers: Vec<i32>, k: i32) -> i32 {
    numbers[2 * (k as usize - 1) % numbers.len()]
}
