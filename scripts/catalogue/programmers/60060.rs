//! # 가사 검색
//!
//! - level: 4
//! - set: 2020 KAKAO BLIND RECRUITMENT
//! - efficiency: Tested
//!
//! Sorted by length and then by text, forwards or backwards, the matches lie side by side.

use crate::entry::*;

const COUNT: RangeInclusive<usize> = 2..=100_000;
const LENGTH: RangeInclusive<usize> = 1..=10_000;
const TOTAL: RangeInclusive<usize> = 2..=1_000_000;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>) {
    // Many words of one length are slow to scan, and long ones make a deep trie.
    let longest = draw.kind(&[10, *LENGTH.end(), 5, 10]);
    let alphabet = draw.kind(&["abyz", LOWER, "az"]);
    let most = (TOTAL.end() / longest).min(*COUNT.end());
    let count = draw.size(2..=most);
    let mut words = Vec::from_iter((0..count).map(|_| draw.string_of(1..=longest, alphabet)));
    words.sort();
    words.dedup();
    draw.require(words.len() >= 2);
    draw.shuffle(&mut words);
    let all_wild = draw.pick(&[0.1, 0.1, 0.6]);
    let query = |_| {
        let is_known = draw.chance(0.8);
        let mut query =
            if is_known { draw.pick(&words) } else { draw.string_of(1..=longest, alphabet) };
        let kept = if draw.chance(all_wild) { 0 } else { draw.int(0..query.len()) };
        let wild = if draw.chance(0.5) { kept..query.len() } else { 0..query.len() - kept };
        query.replace_range(wild.clone(), &"?".repeat(wild.len()));
        query
    };
    let queries = (0..count).map(query).collect();
    (words, queries)
}

fn validate(words: Vec<String>, queries: Vec<String>) -> Validity {
    for (name, texts) in [("words", &words), ("queries", &queries)] {
        length_within(name, texts, COUNT)?;
        within(&format!("the total length of {name}"), texts.concat().len(), TOTAL)?;
    }
    each_text_within("words", &words, LENGTH, LOWER)?;
    no_repeats("words", &words)?;
    each_text_within("queries", &queries, LENGTH, &format!("{LOWER}?"))?;
    let is_pattern = |query: &String| {
        let rests = [query.trim_start_matches('?'), query.trim_end_matches('?')];
        query.contains('?') && rests.iter().any(|rest| !rest.contains('?'))
    };
    rule(queries.iter().all(is_pattern), "a query must have one run of ?, at its start or its end")
}

fn solution(words: Vec<String>, queries: Vec<String>) -> Vec<i32> {
    let key = |text: &str, is_reversed: bool| match is_reversed {
        true => (text.len(), String::from_iter(text.chars().rev())),
        false => (text.len(), text.to_string()),
    };
    let lists = [false, true].map(|is_reversed| {
        let mut keys = Vec::from_iter(words.iter().map(|word| key(word, is_reversed)));
        keys.sort();
        keys
    });
    let matches = |query: &String| {
        let is_reversed = query.starts_with('?');
        let keys = &lists[usize::from(is_reversed)];
        let [low, high] = ["a", "z"].map(|letter| key(&query.replace('?', letter), is_reversed));
        (keys.partition_point(|it| *it <= high) - keys.partition_point(|it| *it < low)) as i32
    };
    queries.iter().map(matches).collect()
}
