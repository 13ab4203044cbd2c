//! # 단어 변환
//!
//! - level: 3
//! - set: 깊이/너비 우선 탐색(DFS/BFS)
//!
//! A breadth-first search. Assumed: few words are a step apart, since accepted solutions try every
//! path.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 3..=10;
const WORDS: RangeInclusive<usize> = 3..=50;

fn generate(draw: &mut Draw) -> (String, String, Vec<String>) {
    let (length, count) = (draw.size(LENGTH), draw.size(WORDS));
    let alphabet = if count <= 12 { draw.pick(&["abc", "abcd", LOWER]) } else { LOWER };
    let mut words = vec![draw.string(length, alphabet)];
    let reach = draw.kind(&[1, 3, 2]);
    while words.len() <= count {
        let changed = |draw: &mut Draw| {
            let mut word = words[words.len() - 1 - draw.int(0..reach.min(words.len()))].clone();
            // A second change breaks the chain.
            for _ in 0..1 + usize::from(draw.chance(0.5 / count as f64)) {
                let at = draw.permutation(length)[0];
                word.replace_range(at..=at, &draw.string(1, alphabet));
            }
            word
        };
        let word = draw.until(changed, |word| !words.contains(word));
        words.push(word);
    }
    let target = words[count - draw.log_uniform(0..count)].clone();
    let begin = words.remove(0);
    if count > *WORDS.start() && draw.chance(0.1) {
        words.retain(|word| *word != target);
    }
    draw.shuffle(&mut words);
    (begin, target, words)
}

fn validate(begin: String, target: String, words: Vec<String>) -> Validity {
    text_within("begin", &begin, LENGTH, LOWER)?;
    text_within("target", &target, begin.len()..=begin.len(), LOWER)?;
    rule(begin != target, "begin and target must differ")?;
    length_within("words", &words, WORDS)?;
    each_text_within("words", &words, begin.len()..=begin.len(), LOWER)?;
    no_repeats("words", &words)
}

fn solution(begin: String, target: String, mut words: Vec<String>) -> i32 {
    let are_close = |one: &str, other: &str| {
        one.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() == 1
    };
    let mut reached = vec![begin];
    for steps in 1..=words.len() as i32 {
        let is_next = |word: &String| reached.iter().any(|last| are_close(last, word));
        (reached, words) = words.into_iter().partition(is_next);
        if reached.contains(&target) {
            return steps;
        }
    }
    0
}
