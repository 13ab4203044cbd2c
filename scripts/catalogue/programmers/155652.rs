//! # 둘만의 암호
//!
//! - level: 1
//! - set: 연습문제
//!
//! Shift within the letters that are left, perhaps more than once round. Assumed: skip repeats no letter.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 5..=50;
const SKIPPED: RangeInclusive<usize> = 1..=10;
const INDEX: RangeInclusive<i32> = 1..=20;

fn generate(draw: &mut Draw) -> (String, String, i32) {
    let count = draw.int(SKIPPED);
    let skip = String::from_utf8(draw.distinct(count, b'a'..=b'z')).unwrap();
    (draw.string_of(LENGTH, &letters_left(&skip)), skip, draw.int(INDEX))
}

fn letters_left(skip: &str) -> String {
    LOWER.replace(|letter| skip.contains(letter), "")
}

fn validate(s: String, skip: String, index: i32) -> Validity {
    text_within("skip", &skip, SKIPPED, LOWER)?;
    text_within("s", &s, LENGTH, &letters_left(&skip))?;
    within("index", index, INDEX)
}

fn solution(s: String, skip: String, index: i32) -> String {
    let letters = letters_left(&skip);
    let shift = |letter: char| letters.chars().cycle().nth(letters.find(letter)? + index as usize);
    s.chars().filter_map(shift).collect()
}
