//! # 중요한 단어를 스포 방지
//!
//! - level: 1
//! - set: 2025 카카오 하반기 1차
//!
//! Count the different words that are at least partly hidden wherever they occur. Assumed: the
//! message neither starts nor ends with a space.

use crate::entry::*;
use std::collections::HashMap;

const LENGTH: RangeInclusive<usize> = 1..=20_000;
const RANGES: RangeInclusive<usize> = 1..=1000;
const SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyz0123456789";

fn generate(draw: &mut Draw) -> (String, Vec<Vec<i32>>) {
    let count = draw.size(1..=LENGTH.end() / 4);
    // With the short alphabet, one word is often part of another.
    let alphabet = draw.pick(&[SYMBOLS, "a1"]);
    let different = draw.kind(&[count, count / 2 + 1]);
    let word = |_| {
        let length = draw.int(1..=6);
        draw.string(length, alphabet)
    };
    let words = Vec::from_iter((0..different).map(word));
    let mut message = Vec::from_iter((0..count).map(|_| draw.pick(&words))).join(" ");
    message.truncate(*LENGTH.end());
    message.truncate(message.trim_end().len());
    let ranges = draw.size(RANGES).min(message.len());
    let mut bounds = draw.distinct(ranges, 0..message.len() as i32);
    bounds.sort();
    bounds.push(message.len() as i32);
    let range = |pair: &[i32]| vec![pair[0], draw.int(pair[0]..pair[1])];
    (message, bounds.windows(2).map(range).collect())
}

fn validate(message: String, spoiler_ranges: Vec<Vec<i32>>) -> Validity {
    text_within("message", &message, LENGTH, &format!("{SYMBOLS} "))?;
    rule(message != " ", "message must hold a word")?;
    rule(!message.contains("  "), "message may not hold two spaces in a row")?;
    rectangle("spoiler_ranges", &spoiler_ranges, RANGES, 2..=2)?;
    let mut free = 0;
    for range in spoiler_ranges {
        within("a range's start", range[0], free..=message.len() as i32 - 1)?;
        within("a range's end", range[1], range[0]..=message.len() as i32 - 1)?;
        free = range[1] + 1;
    }
    Ok(())
}

fn solution(message: String, spoiler_ranges: Vec<Vec<i32>>) -> i32 {
    let mut is_hidden = vec![false; message.len()];
    for range in spoiler_ranges {
        is_hidden[range[0] as usize..=range[1] as usize].fill(true);
    }
    let mut is_secret = HashMap::new();
    let mut start = 0;
    for word in message.split(' ') {
        *is_secret.entry(word).or_insert(true) &=
            is_hidden[start..start + word.len()].contains(&true);
        start += word.len() + 1;
    }
    is_secret.into_values().map(i32::from).sum()
}
