//! # [3차] 압축
//!
//! - level: 2
//! - set: 2018 KAKAO BLIND RECRUITMENT

use crate::entry::*;
use std::collections::HashMap;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> String {
    // Few letters make long words, and words that are used as soon as they are added.
    let alphabet = draw.kind(&[UPPER, UPPER, "AB", "AZY", "Z", "AB"]);
    let length = (draw.size(LENGTH) * draw.pick(&[1, 3])).min(*LENGTH.end());
    draw.string(length, alphabet)
}

fn validate(msg: String) -> Validity {
    text_within("msg", &msg, LENGTH, UPPER)
}

fn solution(msg: String) -> Vec<i32> {
    let mut codes: HashMap<&str, i32> = (0..26).map(|at| &UPPER[at..=at]).zip(1..).collect();
    let mut output = Vec::new();
    let mut start = 0;
    for end in 1..msg.len() {
        if !codes.contains_key(&msg[start..=end]) {
            output.push(codes[&msg[start..end]]);
            codes.insert(&msg[start..=end], codes.len() as i32 + 1);
            start = end;
        }
    }
    output.push(codes[&msg[start..]]);
    output
}
