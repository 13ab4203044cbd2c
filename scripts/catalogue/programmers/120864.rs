//! # 숨어있는 숫자의 덧셈 (2)
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const NUMBER: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> String {
    let length = draw.size(LENGTH);
    let numbers = draw.kind(&[0.5, 1.0, 0.2]);
    let mut text = String::new();
    while text.len() < length {
        if !text.ends_with(char::is_numeric) && draw.chance(numbers) {
            text += &draw.log_uniform(NUMBER).to_string();
        } else {
            text += &draw.string(1, LETTERS);
        }
    }
    text.truncate(*LENGTH.end());
    text
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(char::is_alphabetic).filter(|digits| !digits.is_empty())
}

fn validate(my_string: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, ALPHANUMERIC)?;
    numbers(&my_string).try_for_each(|digits| {
        rule(!digits.starts_with('0'), "no number may start with 0")?;
        within("a number", read_number(digits)?, NUMBER)
    })
}

fn solution(my_string: String) -> i32 {
    numbers(&my_string).map(|digits| digits.parse::<i32>().unwrap()).sum()
}
