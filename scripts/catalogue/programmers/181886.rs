//! # 5명씩
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const PEOPLE: RangeInclusive<usize> = 5..=30;
const NAME: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> Vec<String> {
    draw.list_of(PEOPLE, |draw| draw.string_of(NAME, LOWER))
}

fn validate(names: Vec<String>) -> Validity {
    length_within("names", &names, PEOPLE)?;
    each_text_within("names", &names, NAME, LOWER)
}

fn solution(names: Vec<String>) -> Vec<String> {
    names.into_iter().step_by(5).collect()
}
