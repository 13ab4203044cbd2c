//! # 시저 암호
//!
//! - level: 1
//! - set: 연습문제
//!
//! Assumed: s is not empty.

use crate::entry::*;

const LONGEST: usize = 8000;
const SHIFT: RangeInclusive<i32> = 1..=25;

fn generate(draw: &mut Draw) -> (String, i32) {
    let alphabet = draw.kind(&[format!("{LETTERS}      "), "azAZ  yY".to_string()]);
    (draw.string_of(1..=LONGEST, &alphabet), draw.int(SHIFT))
}

fn validate(s: String, n: i32) -> Validity {
    text_within("s", &s, 0..=LONGEST, &format!("{LETTERS} "))?;
    within("n", n, SHIFT)
}

fn solution(s: String, n: i32) -> String {
    let shifted = |byte: u8| match byte {
        b'a'..=b'z' => b'a' + (byte - b'a' + n as u8) % 26,
        b'A'..=b'Z' => b'A' + (byte - b'A' + n as u8) % 26,
        _ => byte,
    };
    s.bytes().map(shifted).map(char::from).collect()
}
