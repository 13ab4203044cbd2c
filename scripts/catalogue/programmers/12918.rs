//! # 문자열 다루기 기본
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=8;

fn generate(draw: &mut Draw) -> String {
    let any = draw.int(LENGTH);
    let length = draw.pick(&[4, 6, any]);
    let mut s = draw.string(length, DIGITS);
    let at = draw.int(0..length);
    // Some parsers of numbers take 1e10, 0x12 or 123f.
    match draw.kind(&["digits", "letter", "digits", "notation", "digits", "hexadecimal", "any"]) {
        "letter" => s.replace_range(at..=at, &draw.string(1, LETTERS)),
        "notation" => s.replace_range(at..=at, &draw.string(1, "eEfd")),
        "hexadecimal" if length > 2 => s.replace_range(..2, "0x"),
        "any" => s = draw.string(length, ALPHANUMERIC),
        _ => {}
    }
    s
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, ALPHANUMERIC)
}

fn solution(s: String) -> bool {
    matches!(s.len(), 4 | 6) && s.bytes().all(|byte| byte.is_ascii_digit())
}
