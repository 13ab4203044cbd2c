//! # 모스부호 (1)
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const CODES: [&str; 26] = [
    ".-", "-...", "-.-.", "-..", ".", "..-.", "--.", "....", "..", ".---", "-.-", ".-..", "--",
    "-.", "---", ".--.", "--.-", ".-.", "...", "-", "..-", "...-", ".--", "-..-", "-.--", "--..",
];

fn generate(draw: &mut Draw) -> String {
    draw.list_of(1..=LENGTH.end() / 5, |draw| draw.pick(&CODES)).join(" ")
}

fn decode(code: &str) -> Option<char> {
    LOWER.chars().nth(CODES.iter().position(|&known| known == code)?)
}

fn validate(letter: String) -> Validity {
    text_within("letter", &letter, LENGTH, ".- ")?;
    rule(
        letter.split(' ').all(|code| decode(code).is_some()),
        "letter must be Morse codes with one space between them",
    )
}

fn solution(letter: String) -> String {
    letter.split(' ').filter_map(decode).collect()
}
