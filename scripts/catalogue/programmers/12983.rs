//! # 단어 퍼즐
//!
//! - level: 4
//! - set: 2017 팁스타운
//! - efficiency: Tested
//!
//! Keep the fewest pieces for each prefix.

use crate::entry::*;

const PIECES: RangeInclusive<usize> = 1..=100;
const PIECE: RangeInclusive<usize> = 1..=5;
const LENGTH: RangeInclusive<usize> = 1..=20_000;

fn generate(draw: &mut Draw) -> (Vec<String>, String) {
    // With few letters there are many ways, and the longest piece is often a wrong start.
    let alphabet = draw.kind(&["abc", "ab", LOWER, "a"]);
    let count = draw.size(PIECES);
    let piece = |_| {
        let length = draw.int(PIECE);
        draw.string(length, alphabet)
    };
    let mut strs = Vec::from_iter((0..count).map(piece));
    strs.sort_unstable();
    strs.dedup();
    draw.shuffle(&mut strs);
    let length = draw.size(1..=LENGTH.end() - PIECE.end());
    let mut t = String::new();
    while t.len() < length {
        t += &draw.pick(&strs);
    }
    // A dead end at the very last letter makes a search try every way.
    match draw.kind(&["whole", "whole", "dead end", "whole", "extra letter"]) {
        "dead end" => t.push('z'),
        "extra letter" => t.insert_str(draw.int(0..t.len()), &draw.string(1, alphabet)),
        _ => {}
    }
    (strs, t)
}

fn validate(strs: Vec<String>, t: String) -> Validity {
    length_within("strs", &strs, PIECES)?;
    each_text_within("strs", &strs, PIECE, LOWER)?;
    no_repeats("strs", &strs)?;
    text_within("t", &t, LENGTH, LOWER)
}

fn solution(strs: Vec<String>, t: String) -> i32 {
    let mut fewest = vec![Some(0)];
    for end in 1..=t.len() {
        let lasts = strs.iter().filter(|piece| t[..end].ends_with(piece.as_str()));
        fewest.push(lasts.filter_map(|piece| Some(fewest[end - piece.len()]? + 1)).min());
    }
    fewest[t.len()].unwrap_or(-1)
}
