//! # 9로 나눈 나머지
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;

fn generate(draw: &mut Draw) -> String {
    if !draw.is_largest() && draw.chance(0.03) {
        return "0".to_string();
    }
    draw.digits(LENGTH)
}

fn validate(number: String) -> Validity {
    text_within("number", &number, LENGTH, DIGITS)?;
    rule(number == "0" || !number.starts_with('0'), "number may have no leading 0")
}

fn solution(number: String) -> i32 {
    number.bytes().map(|digit| i32::from(digit - b'0')).sum::<i32>() % 9
}
