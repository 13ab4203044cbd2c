//! # 모음 사전
//!
//! - level: 2
//! - set: 완전탐색
//!
//! Each earlier vowel at a place skips all the words that start that way.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=5;
const VOWELS: &str = "AEIOU";

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, VOWELS)
}

fn validate(word: String) -> Validity {
    text_within("word", &word, LENGTH, VOWELS)
}

fn solution(word: String) -> i32 {
    let words_under = |at: usize| (5_usize.pow((LENGTH.end() - at) as u32) - 1) / 4;
    let passed = |(at, vowel): (usize, char)| 1 + VOWELS.find(vowel).unwrap() * words_under(at);
    word.char_indices().map(passed).sum::<usize>() as i32
}
