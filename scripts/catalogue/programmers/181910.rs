//! # 문자열의 뒤의 n글자
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> (String, i32) {
    let text = draw.string_of(LENGTH, ALPHANUMERIC);
    let n = draw.int(1..=text.len() as i32);
    (text, n)
}

fn validate(my_string: String, n: i32) -> Validity {
    text_within("my_string", &my_string, LENGTH, ALPHANUMERIC)?;
    within("n", n, 1..=my_string.len())
}

fn solution(my_string: String, n: i32) -> String {
    my_string[my_string.len() - n as usize..].to_string()
}
