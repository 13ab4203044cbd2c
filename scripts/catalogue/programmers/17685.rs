//! # [3차] 자동완성
//!
//! - level: 4
//! - set: 2018 KAKAO BLIND RECRUITMENT
//!
//! A word shares its longest prefix with a neighbour in sorted order. Assumed: no word has over
//! 500 letters.

use crate::entry::*;

const WORDS: RangeInclusive<usize> = 2..=100_000;
const TOTAL: RangeInclusive<usize> = 2..=1_000_000;

fn generate(draw: &mut Draw) -> Vec<String> {
    let longest = draw.kind(&[10, 4, 500]);
    let alphabet = draw.pick(&["ab", "abcz", LOWER]);
    let count = draw.size(2..=*WORDS.end().min(&(TOTAL.end() / longest)));
    let mut words = vec![draw.string_of(1..=longest, alphabet)];
    while words.len() < count {
        // A word starts as an earlier one does, and may be its prefix or hold all of it.
        let earlier = draw.pick(&words);
        let shared = draw.int(0..=earlier.len());
        words.push(
            earlier[..shared].to_string()
                + &draw.string_of(usize::from(shared == 0)..=longest - shared, alphabet),
        );
    }
    words.sort_unstable();
    words.dedup();
    draw.require(WORDS.contains(&words.len()));
    draw.shuffle(&mut words);
    words
}

fn validate(words: Vec<String>) -> Validity {
    length_within("words", &words, WORDS)?;
    each_text_within("words", &words, 1..=*TOTAL.end(), LOWER)?;
    within("the total length", words.concat().len(), TOTAL)?;
    no_repeats("words", &words)
}

fn solution(mut words: Vec<String>) -> i32 {
    words.sort_unstable();
    let common = |pair: &[String]| {
        pair[0].bytes().zip(pair[1].bytes()).take_while(|(one, other)| one == other).count()
    };
    let shared = [vec![0], words.windows(2).map(common).collect(), vec![0]].concat();
    let keys =
        |(word, around): (&String, &[usize])| word.len().min(around[0].max(around[1]) + 1) as i32;
    words.iter().zip(shared.windows(2)).map(keys).sum()
}
