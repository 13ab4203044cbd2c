//! # 숫자 문자열과 영단어
//!
//! - level: 1
//! - set: 2021 카카오 채용연계형 인턴십

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=2_000_000_000;
const WORDS: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

fn generate(draw: &mut Draw) -> String {
    let digits = draw.log_uniform(NUMBER).to_string();
    let spelt = draw.kind(&[1.0, 0.5, 0.8, 0.2]);
    let write = |digit: u8| match draw.chance(spelt) {
        true => WORDS[usize::from(digit - b'0')].to_string(),
        false => char::from(digit).to_string(),
    };
    digits.bytes().map(write).collect()
}

fn in_digits(s: String) -> String {
    WORDS.iter().zip(0..).fold(s, |text, (word, digit)| text.replace(word, &digit.to_string()))
}

fn validate(s: String) -> Validity {
    let digits = in_digits(s);
    rule(digits.starts_with(|first| ('1'..='9').contains(&first)), "s must begin with 1 to 9")?;
    within("the number", read_number(&digits)?, NUMBER)
}

fn solution(s: String) -> i32 {
    in_digits(s).parse().unwrap()
}
