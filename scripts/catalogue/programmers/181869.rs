//! # 공백으로 구분하기 1
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> String {
    let mut text = draw.string_of(LENGTH, LOWER);
    let spaces = draw.kind(&[0.3, 1.0, 0.1]);
    for at in 1..text.len() - 1 {
        if !text[..at].ends_with(' ') && draw.chance(spaces) {
            text.replace_range(at..=at, " ");
        }
    }
    text
}

fn validate(my_string: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, &format!("{LOWER} "))?;
    rule(!my_string.split(' ').any(str::is_empty), "a space must lie between two letters")
}

fn solution(my_string: String) -> Vec<String> {
    my_string.split(' ').map(String::from).collect()
}
