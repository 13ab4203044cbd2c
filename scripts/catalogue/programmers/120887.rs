//! # k의 개수
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=100_000;
const DIGIT: RangeInclusive<i32> = 0..=9;

fn generate(draw: &mut Draw) -> (i32, i32, i32) {
    let span = draw.log_uniform(1..*NUMBER.end());
    let i = draw.log_uniform(1..=NUMBER.end() - span);
    (i, i + span, draw.int(DIGIT))
}

fn validate(i: i32, j: i32, k: i32) -> Validity {
    within("j", j, NUMBER)?;
    within("i", i, 1..=j - 1)?;
    within("k", k, DIGIT)
}

fn solution(i: i32, j: i32, k: i32) -> i32 {
    let digit = char::from(b'0' + k as u8);
    (i..=j).map(|number| number.to_string().matches(digit).count() as i32).sum()
}
