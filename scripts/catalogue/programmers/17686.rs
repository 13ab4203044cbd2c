//! # [3차] 파일명 정렬
//!
//! - level: 2
//! - set: 2018 KAKAO BLIND RECRUITMENT
//!
//! A stable sort. Assumed: no tail starts with a digit.

use crate::entry::*;
use std::collections::HashSet;

const FILES: RangeInclusive<usize> = 1..=1000;
const LENGTH: RangeInclusive<usize> = 2..=100;
const NUMBER_DIGITS: usize = 5;

fn generate(draw: &mut Draw) -> Vec<String> {
    // Few heads and numbers make ties, which only a stable sort keeps in order.
    let letters = draw.pick(&["a", "abz", LOWER]);
    let symbols = format!("{letters} .-");
    let longest = draw.pick(&[1, 3, 40]);
    let word = |draw: &mut Draw, rest: &str| {
        let length = draw.int(0..longest);
        draw.string(length, rest)
    };
    let heads = draw.list_of(1..=6, |draw| draw.string(1, letters) + &word(draw, &symbols));
    let highest = draw.pick(&[2, 12, 99_999]);
    let count = draw.size(FILES);
    let file = |_| {
        let mut name = draw.pick(&heads);
        let width = draw.int(1..=NUMBER_DIGITS);
        name += &format!("{:0width$}", draw.log_uniform(0..=highest));
        if draw.chance(0.7) {
            name += &(draw.string(1, &symbols) + &word(draw, "019abz .-"));
        }
        let recase = |it: char| if draw.chance(0.3) { it.to_ascii_uppercase() } else { it };
        String::from_iter(name.chars().map(recase))
    };
    let mut files = Vec::from_iter((0..count).map(file));
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(file.clone()));
    files
}

fn validate(files: Vec<String>) -> Validity {
    length_within("files", &files, FILES)?;
    each_text_within("files", &files, LENGTH, &format!("{ALPHANUMERIC} .-"))?;
    for file in &files {
        rule(file.as_bytes()[0].is_ascii_alphabetic(), "a name must start with a letter")?;
        rule(file.contains(char::is_numeric), "a name must hold a digit")?;
    }
    no_repeats("files", &files)
}

fn solution(mut files: Vec<String>) -> Vec<String> {
    files.sort_by_cached_key(|file| {
        let (head, rest) = file.split_at(file.find(char::is_numeric).unwrap());
        let digits = rest.chars().take(NUMBER_DIGITS).map_while(|it| it.to_digit(10));
        (head.to_lowercase(), digits.fold(0, |number, digit| 10 * number + digit))
    });
    files
}
