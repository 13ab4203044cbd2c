//! # rny_string
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.kind(&["mrn", LOWER]);
    draw.string_of(LENGTH, alphabet)
}

fn validate(rny_string: String) -> Validity {
    text_within("rny_string", &rny_string, LENGTH, LOWER)
}

fn solution(rny_string: String) -> String {
    rny_string.replace('m', "rn")
}
