//! # 큰 수 만들기
//!
//! - level: 2
//! - set: 탐욕법(Greedy)
//!
//! A digit goes if a greater one follows it; what is still to go comes off the end. Assumed: the
//! number does not start with 0.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=1_000_000;

fn generate(draw: &mut Draw) -> (String, i32) {
    let alphabet = draw.pick(&[DIGITS, "0019", "89", DIGITS]);
    let mut digits = draw.string_of(LENGTH, alphabet).into_bytes();
    if draw.chance(0.15) {
        digits.sort_by(|one, other| other.cmp(one));
    }
    digits[0] = digits[0].max(b'1');
    let k = draw.int(1..digits.len()) as i32;
    (String::from_utf8(digits).unwrap(), k)
}

fn validate(number: String, k: i32) -> Validity {
    text_within("number", &number, LENGTH, DIGITS)?;
    within("k", k, 1..=number.len() - 1)
}

fn solution(number: String, k: i32) -> String {
    let mut kept = String::new();
    let mut to_remove = k as usize;
    for digit in number.chars() {
        while to_remove > 0 && kept.ends_with(|last| last < digit) {
            kept.pop();
            to_remove -= 1;
        }
        kept.push(digit);
    }
    kept.truncate(kept.len() - to_remove);
    kept
}
