//! # 특정 문자 제거하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> (String, String) {
    let alphabet = draw.pick(&["aAzZ", LETTERS]);
    (draw.string_of(LENGTH, alphabet), draw.string(1, alphabet))
}

fn validate(my_string: String, letter: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, LETTERS)?;
    text_within("letter", &letter, 1..=1, LETTERS)
}

fn solution(my_string: String, letter: String) -> String {
    my_string.replace(&letter, "")
}
