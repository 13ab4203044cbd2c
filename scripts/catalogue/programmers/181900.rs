//! # 글자 지우기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=100;

fn generate(draw: &mut Draw) -> (String, Vec<i32>) {
    let text = draw.string_of(LENGTH, LOWER);
    let count = draw.int(1..text.len());
    let indices = draw.distinct(count, 0..text.len() as i32);
    (text, indices)
}

fn validate(my_string: String, indices: Vec<i32>) -> Validity {
    text_within("my_string", &my_string, LENGTH, LOWER)?;
    let last = my_string.len() - 1;
    numbers_within("indices", &indices, 1..=last, 0..=last)?;
    no_repeats("indices", indices)
}

fn solution(my_string: String, indices: Vec<i32>) -> String {
    let kept = (0..).zip(my_string.chars()).filter(|(at, _)| !indices.contains(at));
    kept.map(|(_, letter)| letter).collect()
}
