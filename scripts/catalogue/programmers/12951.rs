//! # JadenCase 문자열 만들기
//!
//! - level: 2
//! - set: 연습문제
//!
//! Spaces are kept as they are, at both ends too. Assumed: there is at least one word.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=200;

fn generate(draw: &mut Draw) -> String {
    let length = draw.size(LENGTH);
    let spaces = draw.pick(&[0.15, 0.5, 0.0]);
    let mut s = String::new();
    while s.len() < length {
        let starts_word = s.is_empty() || s.ends_with(' ');
        if draw.chance(spaces) {
            s.push(' ');
        } else if starts_word && s.len() + 2 <= length && draw.chance(0.3) {
            s += &(draw.string(1, DIGITS) + &draw.string(1, "aZzA"));
        } else {
            let alphabet = draw.pick(&["aZzA", LETTERS]);
            s += &draw.string(1, alphabet);
        }
    }
    draw.require(!s.trim().is_empty());
    s
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, &format!("{ALPHANUMERIC} "))?;
    rule(!s.trim().is_empty(), "s must hold a word")?;
    for word in s.split_whitespace() {
        rule(!word[1..].contains(char::is_numeric), "a digit may only start a word")?;
        rule(word.contains(char::is_alphabetic), "each word must hold a letter")?;
    }
    Ok(())
}

fn solution(s: String) -> String {
    let capitalised = |word: &str| {
        let (first, rest) = word.split_at(word.len().min(1));
        first.to_uppercase() + &rest.to_lowercase()
    };
    Vec::from_iter(s.split(' ').map(capitalised)).join(" ")
}
