//! # 문자열이 몇 번 등장하는지 세기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: the bounds are on the lengths, and both strings are of lowercase letters.

use crate::entry::*;

const TEXT: RangeInclusive<usize> = 1..=1000;
const PATTERN: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> (String, String) {
    // With few letters, occurrences overlap.
    let alphabet = draw.kind(&["ab", LOWER, "ab", "a"]);
    let my_string = draw.string_of(TEXT, alphabet);
    let length = draw.log_uniform(PATTERN);
    let part = my_string.chars().skip(draw.int(0..my_string.len())).take(length).collect();
    (my_string, if draw.chance(0.7) { part } else { draw.string(length, alphabet) })
}

fn validate(my_string: String, pat: String) -> Validity {
    within("the length of myString", my_string.chars().count(), TEXT)?;
    within("the length of pat", pat.chars().count(), PATTERN)
}

fn solution(my_string: String, pat: String) -> i32 {
    my_string.as_bytes().windows(pat.len()).filter(|&part| part == pat.as_bytes()).count() as i32
}
