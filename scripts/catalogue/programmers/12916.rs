//! # 문자열 내 p와 y의 개수
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=50;

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.kind(&["pPyY", "pPyYoqXZ", LETTERS]);
    draw.string_of(LENGTH, alphabet)
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, LETTERS)
}

fn solution(s: String) -> bool {
    s.matches(['p', 'P']).count() == s.matches(['y', 'Y']).count()
}
