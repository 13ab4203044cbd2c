//! # 중복된 문자 제거
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=110;

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.kind(&[LETTERS, "aAzZ"]);
    draw.string_of(LENGTH, &format!("{alphabet} "))
}

fn validate(my_string: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, &format!("{LETTERS} "))
}

fn solution(my_string: String) -> String {
    let firsts =
        my_string.char_indices().filter(|&(at, symbol)| my_string.find(symbol) == Some(at));
    firsts.map(|(_, symbol)| symbol).collect()
}
