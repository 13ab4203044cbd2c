//! # 부분 문자열 이어 붙여 문자열 만들기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: the strings are of small letters.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<Vec<i32>>) {
    let texts = draw.list_of(LENGTH, |draw| draw.string_of(LENGTH, LOWER));
    let spans = texts.iter().map(|text| draw.interval(0..text.len() as i32));
    let parts = spans.map(|(s, e)| vec![s, e]).collect();
    (texts, parts)
}

fn validate(my_strings: Vec<String>, parts: Vec<Vec<i32>>) -> Validity {
    length_within("my_strings", &my_strings, LENGTH)?;
    rectangle("parts", &parts, my_strings.len()..=my_strings.len(), 2..=2)?;
    for (text, part) in my_strings.iter().zip(parts) {
        within("a string's length", text.chars().count(), LENGTH)?;
        within("e", part[1], 0..=text.chars().count() - 1)?;
        within("s", part[0], 0..=part[1])?;
    }
    Ok(())
}

fn solution(my_strings: Vec<String>, parts: Vec<Vec<i32>>) -> String {
    let pairs = my_strings.iter().zip(parts);
    pairs
        .flat_map(|(text, part)| text.chars().take(part[1] as usize + 1).skip(part[0] as usize))
        .collect()
}
