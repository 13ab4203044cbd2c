//! # 영어 끝말잇기
//!
//! - level: 2
//! - set: Summer/Winter Coding(~2018)

use crate::entry::*;

const PLAYERS: RangeInclusive<usize> = 2..=10;
const MOST_WORDS: usize = 100;
const WORD: RangeInclusive<usize> = 2..=50;

fn generate(draw: &mut Draw) -> (i32, Vec<String>) {
    let n = draw.size(PLAYERS);
    // With few letters, a repeated word often fits the chain, and one word lies within another.
    let alphabet = draw.kind(&[LOWER, "abc", "ab"]);
    let slips = draw.kind(&[0.0, 0.08, 0.25]);
    let mut words = vec![draw.string_of(WORD, alphabet)];
    for _ in 1..draw.size(n..=MOST_WORDS) {
        let mut word = draw.string_of(WORD, alphabet);
        let link = words.last().unwrap().chars().last().unwrap();
        if !draw.chance(slips) {
            word.replace_range(..1, &link.to_string());
        } else if draw.chance(0.6) {
            let fitting = words.iter().find(|earlier| earlier.starts_with(link));
            word = fitting.cloned().unwrap_or_else(|| draw.pick(&words));
        }
        words.push(word);
    }
    (n as i32, words)
}

fn validate(n: i32, words: Vec<String>) -> Validity {
    within("n", n, PLAYERS)?;
    length_within("words", &words, n as usize..=MOST_WORDS)?;
    each_text_within("words", &words, WORD, LOWER)
}

fn solution(n: i32, words: Vec<String>) -> Vec<i32> {
    let is_slip =
        |&at: &usize| !words[at - 1].ends_with(&words[at][..1]) || words[..at].contains(&words[at]);
    match (1..words.len()).find(is_slip) {
        Some(at) => vec![at as i32 % n + 1, at as i32 / n + 1],
        None => vec![0, 0],
    }
}
