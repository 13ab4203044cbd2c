//! # 문자열 잘라서 정렬하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: some letter is not an x.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.pick(&["axb", "axxz", LOWER]);
    let text = draw.string_of(LENGTH, alphabet);
    draw.require(text.contains(|letter| letter != 'x'));
    text
}

fn validate(my_string: String) -> Validity {
    text_within("myString", &my_string, LENGTH, LOWER)
}

fn solution(my_string: String) -> Vec<String> {
    let mut pieces = Vec::from_iter(my_string.split('x').map(String::from));
    pieces.retain(|piece| !piece.is_empty());
    pieces.sort();
    pieces
}
