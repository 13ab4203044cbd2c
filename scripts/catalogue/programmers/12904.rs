//! # 가장 긴 팰린드롬
//!
//! - level: 3
//! - set: 연습문제
//! - efficiency: Tested
//!
//! Grow outwards from each letter, and from each gap between two.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=2500;

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.pick(&[LOWER, "ab", "abc"]);
    let mut s = draw.string_of(LENGTH, alphabet).into_bytes();
    if draw.kind(&[false, true, false, false, true]) {
        let (start, end) = draw.interval(0..s.len());
        for at in 0..=(end - start) / 2 {
            s[end - at] = s[start + at];
        }
    }
    String::from_utf8(s).unwrap()
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, LOWER)
}

fn solution(s: String) -> i32 {
    let around = |centre: usize| {
        let (before, after) = (&s[..centre / 2], &s[centre.div_ceil(2)..]);
        let pairs = before.bytes().rev().zip(after.bytes());
        2 * pairs.take_while(|(left, right)| left == right).count() + centre % 2
    };
    (1..2 * s.len()).map(around).max().unwrap() as i32
}
