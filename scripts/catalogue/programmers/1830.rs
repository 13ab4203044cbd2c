//! # 브라이언의 고민
//!
//! - level: 3
//! - set: 2017 카카오코드 예선
//! - unconfirmed: the one accepted solution reads an ambiguous example the other way
//!
//! A word holds every use of its marks, so it can end in only a few places. The site takes any
//! reading, so only sentences with one reading or none are generated.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const MOST_WORDS: usize = 13;
const MOST_LETTERS: usize = 37;

fn generate(draw: &mut Draw) -> String {
    let mut marks = Vec::from_iter(LOWER.chars().map(String::from));
    draw.shuffle(&mut marks);
    let mut sentence = String::new();
    let mut follows_bare_letter = false;
    for pair in marks.chunks(2).take(draw.size(1..=MOST_WORDS)) {
        let letters = draw.string_of(1..=MOST_LETTERS, UPPER);
        let spread = Vec::from_iter(letters.chars().map(String::from)).join(&pair[0]);
        let word = match draw.pick(&["both", "around", "between", "bare"]) {
            "between" if ![1, 3].contains(&letters.len()) => spread,
            "bare" if !follows_bare_letter => letters[..1].to_string(),
            "around" => format!("{0}{letters}{0}", pair[1]),
            _ => format!("{0}{spread}{0}", pair[1]),
        };
        follows_bare_letter = word.len() == 1;
        sentence += &word;
    }
    let (at, other) = (draw.int(0..sentence.len()), draw.int(0..sentence.len()));
    let mark = draw.pick(&marks[..4]);
    match draw.kind(&["whole", "whole", "dropped", "added", "reused", "wrapped", "whole"]) {
        "dropped" => _ = sentence.remove(at),
        "added" => sentence.insert_str(at, &sentence.clone()[other..=other]),
        "reused" => sentence = sentence.replace(&mark, &draw.pick(&marks[..4])),
        "wrapped" => sentence = format!("{0}{sentence}{0}", marks[25]),
        _ => {}
    }
    draw.require(LENGTH.contains(&sentence.len()) && readings(&sentence).len() < 2);
    sentence
}

/// The letters of a part of the sentence, if it is one word whose marks are used nowhere else.
fn read_word(part: &str, sentence: &str) -> Option<String> {
    let is_used_only =
        |mark: char, times: usize| mark.is_lowercase() && sentence.matches(mark).count() == times;
    let symbols = Vec::from_iter(part.chars());
    let inner = match symbols[..] {
        [first, ref inner @ .., last] if first == last && is_used_only(first, 2) => inner,
        _ => &symbols,
    };
    let letters = match *inner {
        [_, mark, ..] if inner.len() % 2 == 1 && is_used_only(mark, inner.len() / 2) => {
            String::from_iter(inner.iter().step_by(2))
        }
        _ => String::from_iter(inner),
    };
    text_within("", &letters, LENGTH, UPPER).ok().map(|()| letters)
}

/// Up to two readings, the one with the longest first words first.
fn readings(sentence: &str) -> Vec<String> {
    let mut from = vec![Vec::new(); sentence.len()];
    from.push(vec![String::new()]);
    for start in (0..sentence.len()).rev() {
        let last_use = |at: usize| sentence.rfind(sentence.get(at..=at)?);
        let next_mark = sentence[start..].find(char::is_lowercase);
        let bare_end = next_mark.map_or(sentence.len(), |distance| start + distance);
        let mut ends = vec![start + 1, bare_end, bare_end.saturating_sub(1)];
        ends.extend(last_use(start).map(|at| at + 1));
        ends.extend(last_use(start + 1).map(|at| at + 2));
        let mut found = Vec::new();
        for end in (start + 1..=sentence.len()).rev().filter(|end| ends.contains(end)) {
            if let Some(word) = read_word(&sentence[start..end], sentence) {
                found.extend(from[end].iter().map(|rest| format!("{word} {rest}")));
            }
        }
        found.truncate(2);
        from[start] = found;
    }
    from.swap_remove(0)
}

fn validate(sentence: String) -> Validity {
    text_within("sentence", &sentence, LENGTH, LETTERS)
}

fn solution(sentence: String) -> String {
    readings(&sentence).first().map_or("invalid", |reading| reading.trim_end()).to_string()
}
