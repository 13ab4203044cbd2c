//! # 핸드폰 번호 가리기
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const SHOWN: usize = 4;
const LENGTH: RangeInclusive<usize> = SHOWN..=20;

fn generate(draw: &mut Draw) -> String {
    // With few digits, the hidden part comes again among the last four.
    let digits = draw.kind(&[DIGITS, DIGITS, "01"]);
    draw.string_of(LENGTH, digits)
}

fn validate(phone_number: String) -> Validity {
    text_within("phone_number", &phone_number, LENGTH, DIGITS)
}

fn solution(phone_number: String) -> String {
    let hidden = phone_number.len() - SHOWN;
    "*".repeat(hidden) + &phone_number[hidden..]
}
