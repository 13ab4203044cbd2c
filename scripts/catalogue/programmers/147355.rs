//! # 크기가 작은 부분문자열
//!
//! - level: 1
//! - set: 연습문제
//!
//! Numbers of one length compare as their text does.

use crate::entry::*;

const PATTERN: RangeInclusive<usize> = 1..=18;
const LONGEST_TEXT: usize = 10_000;

fn generate(draw: &mut Draw) -> (String, String) {
    let length = draw.int(PATTERN);
    let t = draw.digits(length..=LONGEST_TEXT);
    // Equal to a part of t, or different only in a digit that floating point loses.
    let start = draw.int(0..=t.len() - length);
    let part = &t[start..start + length];
    let near = part[..length - 1].to_string() + &draw.string(1, DIGITS);
    let any = draw.digits(length..=length);
    let p = draw.kind(&[part, &near, &any]);
    (t.clone(), if p.starts_with('0') { &any } else { p }.to_string())
}

fn validate(t: String, p: String) -> Validity {
    text_within("p", &p, PATTERN, DIGITS)?;
    text_within("t", &t, p.len()..=LONGEST_TEXT, DIGITS)?;
    rule(!t.starts_with('0') && !p.starts_with('0'), "neither t nor p may begin with 0")
}

fn solution(t: String, p: String) -> i32 {
    t.as_bytes().windows(p.len()).filter(|&part| part <= p.as_bytes()).count() as i32
}
