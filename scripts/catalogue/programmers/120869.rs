//! # 외계어 사전
//!
//! - level: 0
//! - set: 코딩테스트 입문
//!
//! Assumed: no word has every letter of spell and others too, since the statement leaves open whether
//! that counts.

use crate::entry::*;

const SPELL: RangeInclusive<usize> = 2..=10;
const WORDS: RangeInclusive<usize> = 1..=10;
const LENGTH: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>) {
    let count = draw.size(SPELL);
    let mut letters = Vec::from_iter(draw.distinct(count, b'a'..=b'z').into_iter().map(char::from));
    let spell = Vec::from_iter(letters.iter().map(char::to_string));
    let words = draw.size(WORDS);
    let mut dic = draw.unique(words, |draw| {
        // Each word just misses: one letter is gone, or has given way to another.
        draw.shuffle(&mut letters);
        let others = LOWER.replace(letters[0], "");
        let kept = String::from_iter(&letters[1..]);
        let alphabet = draw.pick(&[&kept, &others]);
        let most = draw.pick(&[1, LENGTH.end() - kept.len()]);
        kept.clone() + &draw.string_of(0..=most, alphabet)
    });
    if draw.kind(&[false, true]) {
        dic[draw.int(0..words)] = String::from_iter(letters);
    }
    (spell, dic)
}

fn matches(spell: &[String], dic: &[String]) -> usize {
    let fits = |word: &str| word.len() == spell.len() && spell.iter().all(|it| word.contains(it));
    dic.iter().filter(|word| fits(word)).count()
}

fn validate(spell: Vec<String>, dic: Vec<String>) -> Validity {
    length_within("spell", &spell, SPELL)?;
    each_text_within("spell", &spell, 1..=1, LOWER)?;
    no_repeats("spell", &spell)?;
    length_within("dic", &dic, WORDS)?;
    each_text_within("dic", &dic, LENGTH, LOWER)?;
    no_repeats("dic", &dic)?;
    rule(matches(&spell, &dic) <= 1, "at most one word may be made of spell")
}

fn solution(spell: Vec<String>, dic: Vec<String>) -> i32 {
    if matches(&spell, &dic) > 0 {
        1
    } else {
        2
    }
}
