//! # 영어가 싫어요
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=50;
const NAMES: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

fn generate(draw: &mut Draw) -> String {
    let mut numbers = draw.pick(&NAMES[1..]).to_string();
    for name in draw.list_of(0..LENGTH.end() / 3, |draw| draw.pick(&NAMES)) {
        if LENGTH.contains(&(numbers.len() + name.len())) {
            numbers += name;
        }
    }
    numbers
}

fn read(mut words: &str) -> Option<i64> {
    let mut number = 0;
    while !words.is_empty() {
        let digit = NAMES.iter().position(|name| words.starts_with(name))?;
        number = 10 * number + digit as i64;
        words = &words[NAMES[digit].len()..];
    }
    Some(number)
}

fn validate(numbers: String) -> Validity {
    text_within("numbers", &numbers, LENGTH, LOWER)?;
    rule(read(&numbers).is_some(), "numbers must be made of the names of digits")?;
    rule(!numbers.starts_with(NAMES[0]), "numbers may not start with zero")
}

fn solution(numbers: String) -> i64 {
    read(&numbers).unwrap()
}
