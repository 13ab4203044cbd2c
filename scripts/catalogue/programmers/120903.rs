//! # 배열의 유사도
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const WORDS: RangeInclusive<usize> = 1..=100;
const WORD: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>) {
    let counts = [draw.size(WORDS), draw.size(WORDS)];
    let unshared = draw.int(0..=counts[0].min(counts[1]));
    // With few letters, one word lies within another.
    let alphabet = draw.kind(&[LOWER, "abc"]);
    let total = counts[0].max(counts[1]) + unshared;
    let mut words = draw.unique(total, |draw| draw.string_of(WORD, alphabet));
    let s1 = words[..counts[0]].to_vec();
    let mut s2 = words.split_off(total - counts[1]);
    draw.shuffle(&mut s2);
    (s1, s2)
}

fn validate(s1: Vec<String>, s2: Vec<String>) -> Validity {
    for (name, words) in [("s1", s1), ("s2", s2)] {
        length_within(name, &words, WORDS)?;
        each_text_within(name, &words, WORD, LOWER)?;
        no_repeats(name, words)?;
    }
    Ok(())
}

fn solution(s1: Vec<String>, s2: Vec<String>) -> i32 {
    s1.iter().filter(|word| s2.contains(word)).count() as i32
}
