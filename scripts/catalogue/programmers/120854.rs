//! # 배열 원소의 길이
//!
//! - level: 0
//! - set: 코딩테스트 입문
//!
//! Assumed: there are 1 to 100 strings.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> Vec<String> {
    let alphabet = format!("{LETTERS}!.,?~@#");
    draw.list_of(1..=100, |draw| draw.string_of(LENGTH, &alphabet))
}

fn validate(strlist: Vec<String>) -> Validity {
    let alphabet = String::from_iter((' '..='~').filter(|symbol| !symbol.is_ascii_digit()));
    each_text_within("strlist", strlist, LENGTH, &alphabet)
}

fn solution(strlist: Vec<String>) -> Vec<i32> {
    strlist.iter().map(|text| text.len() as i32).collect()
}
