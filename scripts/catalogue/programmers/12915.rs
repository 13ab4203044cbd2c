//! # 문자열 내 마음대로 정렬하기
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const STRINGS: RangeInclusive<usize> = 1..=50;
const LONGEST: usize = 100;

fn generate(draw: &mut Draw) -> (Vec<String>, i32) {
    let n = draw.scaled_int(0..LONGEST);
    // Few letters make ties, which the part before the letter must break too.
    let alphabet = draw.kind(&[LOWER, LOWER, "ab", "amz"]);
    (draw.list_of(STRINGS, |draw| draw.string_of(n + 1..=LONGEST, alphabet)), n as i32)
}

fn validate(strings: Vec<String>, n: i32) -> Validity {
    within("n", n, 0..=LONGEST - 1)?;
    length_within("strings", &strings, STRINGS)?;
    each_text_within("strings", &strings, n as usize + 1..=LONGEST, LOWER)
}

fn solution(mut strings: Vec<String>, n: i32) -> Vec<String> {
    strings.sort();
    strings.sort_by_key(|string| string.as_bytes()[n as usize]);
    strings
}
