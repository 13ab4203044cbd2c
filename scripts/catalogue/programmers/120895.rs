//! # 인덱스 바꾸기
//!
//! - level: 0
//! - set: 코딩테스트 입문
//!
//! The bounds name only lowercase letters, but an example holds a capital and spaces.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=99;

fn generate(draw: &mut Draw) -> (String, i32, i32) {
    let my_string = draw.string_of(LENGTH, LOWER);
    let places = draw.distinct(2, 0..my_string.len() as i32);
    (my_string, places[0], places[1])
}

fn validate(my_string: String, num1: i32, num2: i32) -> Validity {
    text_within("my_string", &my_string, LENGTH, &format!("{LETTERS} "))?;
    within("num1", num1, 0..=my_string.len() - 1)?;
    within("num2", num2, 0..=my_string.len() - 1)?;
    rule(num1 != num2, "num1 and num2 must differ")
}

fn solution(my_string: String, num1: i32, num2: i32) -> String {
    let mut symbols = Vec::from_iter(my_string.chars());
    symbols.swap(num1 as usize, num2 as usize);
    String::from_iter(symbols)
}
