//! # 모음 제거
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyz ";

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.pick(&[SYMBOLS, "aeiouy "]);
    draw.string_of(LENGTH, alphabet)
}

fn validate(my_string: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, SYMBOLS)
}

fn solution(my_string: String) -> String {
    my_string.replace(['a', 'e', 'i', 'o', 'u'], "")
}
