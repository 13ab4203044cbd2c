//! # 글자 이어 붙여 문자열 만들기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> (String, Vec<i32>) {
    let text = draw.string_of(LENGTH, LOWER);
    let indices = draw.list_of(LENGTH, |draw| draw.int(0..text.len() as i32));
    (text, indices)
}

fn validate(my_string: String, index_list: Vec<i32>) -> Validity {
    text_within("my_string", &my_string, LENGTH, LOWER)?;
    numbers_within("index_list", &index_list, LENGTH, 0..=my_string.len() - 1)
}

fn solution(my_string: String, index_list: Vec<i32>) -> String {
    index_list.iter().map(|&at| char::from(my_string.as_bytes()[at as usize])).collect()
}
