//! # 꼬리 문자열
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: the strings are of small letters.

use crate::entry::*;

const COUNT: RangeInclusive<usize> = 2..=10;
const LENGTH: RangeInclusive<usize> = 1..=10;
const EXCLUDED: RangeInclusive<usize> = 1..=5;

fn generate(draw: &mut Draw) -> (Vec<String>, String) {
    let alphabet = draw.pick(&["ab", "abc", LOWER]);
    let list = draw.list_of(COUNT, |draw| draw.string_of(LENGTH, alphabet));
    (list, draw.string_of(EXCLUDED, alphabet))
}

fn validate(str_list: Vec<String>, ex: String) -> Validity {
    length_within("str_list", &str_list, COUNT)?;
    str_list
        .iter()
        .try_for_each(|text| within("a string's length", text.chars().count(), LENGTH))?;
    within("the length of ex", ex.chars().count(), EXCLUDED)
}

fn solution(str_list: Vec<String>, ex: String) -> String {
    str_list.into_iter().filter(|text| !text.contains(&ex)).collect()
}
