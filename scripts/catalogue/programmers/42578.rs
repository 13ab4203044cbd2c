//! # 의상
//!
//! - level: 2
//! - set: 해시
//!
//! Each kind offers its items or nothing, and wearing nothing at all does not count.

use crate::entry::*;
use std::collections::HashMap;

const ITEMS: RangeInclusive<usize> = 1..=30;
const WORD: RangeInclusive<usize> = 1..=20;
const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz_";

fn generate(draw: &mut Draw) -> Vec<Vec<String>> {
    let count = draw.size(ITEMS);
    let names = draw.unique(count, |draw| draw.string_of(WORD, ALPHABET));
    let kinds = draw.unique(count, |draw| draw.string_of(WORD, ALPHABET));
    // With a kind for each item, a search through all subsets is too slow.
    let are_all_different = draw.kind(&[false, false, true]);
    let variety = draw.int(1..=count);
    let item = |(at, name): (usize, String)| {
        let kind = if are_all_different { at } else { draw.int(0..variety) };
        vec![name, kinds[kind].clone()]
    };
    names.into_iter().enumerate().map(item).collect()
}

fn validate(clothes: Vec<Vec<String>>) -> Validity {
    rectangle("clothes", &clothes, ITEMS, 2..=2)?;
    each_text_within("clothes", clothes.iter().flatten(), WORD, ALPHABET)?;
    no_repeats("the names", clothes.iter().map(|item| &item[0]))
}

fn solution(clothes: Vec<Vec<String>>) -> i32 {
    let mut counts: HashMap<&str, i32> = HashMap::new();
    for item in &clothes {
        *counts.entry(&item[1]).or_default() += 1;
    }
    counts.values().map(|count| count + 1).product::<i32>() - 1
}
