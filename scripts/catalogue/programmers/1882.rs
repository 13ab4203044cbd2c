//! # 단어 퍼즐
//!
//! - level: 4
//! - set: 알고리즘 문제 해설
//! - efficiency: Tested
//!
//! Find the fewest pieces for each start of the sentence.

use crate::entry::*;
use std::collections::HashSet;

const PIECES: RangeInclusive<usize> = 1..=100;
const PIECE: RangeInclusive<usize> = 1..=5;
const LENGTH: RangeInclusive<usize> = 1..=20_000;

fn generate(draw: &mut Draw) -> (Vec<String>, String) {
    // With few letters there are many ways, and taking the longest piece fails.
    let alphabet = draw.kind(&["ab", "abc", LOWER]);
    let count = draw.size(PIECES);
    let piece = |_| {
        let length = draw.int(PIECE);
        draw.string(length, alphabet)
    };
    let mut strs = Vec::from_iter((0..count).map(piece));
    let mut seen = HashSet::new();
    strs.retain(|piece| seen.insert(piece.clone()));
    let mut t = String::new();
    for _ in 0..draw.size(LENGTH) {
        let piece = draw.pick(&strs);
        if t.len() + piece.len() < *LENGTH.end() {
            t += &piece;
        }
    }
    // A wrong last letter makes a search try every way.
    if draw.kind(&[false, false, false, true]) {
        t.push(draw.pick(&['z', 'a']));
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
        let fitting = strs.iter().filter(|piece| t[..end].ends_with(*piece));
        let before = fitting.filter_map(|piece| fewest[end - piece.len()]).min();
        fewest.push(before.map(|count| count + 1));
    }
    fewest[t.len()].unwrap_or(-1)
}
