//! # qr code
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const DIVISOR: RangeInclusive<usize> = 1..=20;
const LONGEST: usize = 1000;

fn generate(draw: &mut Draw) -> (i32, i32, String) {
    let q = draw.log_uniform(DIVISOR);
    let r = draw.int(0..q);
    (q as i32, r as i32, draw.string_of(r + 1..=LONGEST, LOWER))
}

fn validate(q: i32, r: i32, code: String) -> Validity {
    within("q", q, DIVISOR)?;
    within("r", r, 0..=q - 1)?;
    text_within("code", &code, r as usize + 1..=LONGEST, LOWER)
}

fn solution(q: i32, r: i32, code: String) -> String {
    code.chars().skip(r as usize).step_by(q as usize).collect()
}
