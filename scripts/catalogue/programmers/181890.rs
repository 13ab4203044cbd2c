//! # 왼쪽 오른쪽
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=20;

fn generate(draw: &mut Draw) -> Vec<String> {
    let alphabet = draw.pick(&["udlr", "udududlr"]);
    draw.list_of(LENGTH, |draw| draw.string(1, alphabet))
}

fn validate(str_list: Vec<String>) -> Validity {
    length_within("str_list", &str_list, LENGTH)?;
    each_text_within("str_list", &str_list, 1..=1, "udlr")
}

fn solution(str_list: Vec<String>) -> Vec<String> {
    match str_list.iter().position(|key| key == "l" || key == "r") {
        Some(at) if str_list[at] == "l" => str_list[..at].to_vec(),
        Some(at) => str_list[at + 1..].to_vec(),
        None => Vec::new(),
    }
}
