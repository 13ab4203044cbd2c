//! # 특정한 문자를 대문자로 바꾸기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> (String, String) {
    // With few letters, the chosen one comes several times.
    let alphabet = draw.kind(&[LOWER, "amz"]);
    (draw.string_of(LENGTH, alphabet), draw.string(1, alphabet))
}

fn validate(my_string: String, alp: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, LOWER)?;
    text_within("alp", &alp, 1..=1, LOWER)
}

fn solution(my_string: String, alp: String) -> String {
    my_string.replace(&alp, &alp.to_uppercase())
}
