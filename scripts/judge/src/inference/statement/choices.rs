//! Reads a list of what a value may be or hold: `알파벳 소문자와 숫자`, `"left" 또는 "right"`, `0과 1`.

use super::scanner::Scanner;

pub const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
pub const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const DIGITS: &str = "0123456789";
const ALPHABET: &str = "영문 알파벳|영어 알파벳|알파벳|영문자|영문|영어|영";

fn list<'a, T>(
    text: &mut Scanner<'a>,
    item: impl Fn(&mut Scanner<'a>) -> Option<T>,
) -> Option<Vec<T>> {
    let mut items = vec![text.attempt(&item)?];
    while let Some(next) = text.attempt(|text| {
        let has_comma = text.eat(",");
        let has_word = text.eat("와|과|또는|혹은|및|그리고|이나|나");
        item(text).filter(|_| has_comma || has_word)
    }) {
        items.push(next);
    }
    Some(items)
}

/// Passes `로만 이루어져` or the like.
pub fn made_of(text: &mut Scanner) -> Option<()> {
    text.attempt(|text| {
        text.eat("만");
        text.expect("으로|로")?;
        text.eat("만");
        text.expect("이루어져|이루어진|이뤄져|구성되어|구성된|구성됩니다|구성")
    })
}

/// The characters that a list names, each once.
pub fn letters(text: &mut Scanner) -> Option<String> {
    let mut letters = String::new();
    for symbol in list(text, letter_class)?.concat().chars() {
        if !letters.contains(symbol) {
            letters.push(symbol);
        }
    }
    Some(letters)
}

fn letter_class(text: &mut Scanner) -> Option<String> {
    let is_alphabet = text.eat(ALPHABET);
    for (word, letters) in [("소문자", LOWER), ("대문자", UPPER)] {
        if text.eat(word) {
            text.eat(ALPHABET);
            return Some(letters.to_string());
        }
    }
    if text.eat("대소문자|대/소문자") || is_alphabet {
        return Some(format!("{LOWER}{UPPER}"));
    }
    if text.eat("숫자|아라비아 숫자|0부터 9까지의 숫자|0부터 9까지 숫자|0~9까지 숫자")
    {
        return Some(DIGITS.to_string());
    }
    if text.eat("공백 문자|공백") {
        return Some(" ".to_string());
    }
    text.eat("문자");
    let letter = text.quoted().or_else(|| text.name().filter(|name| *name != "x"));
    letter.filter(|letter| letter.len() == 1).map(String::from)
}

pub fn words(text: &mut Scanner) -> Option<Vec<String>> {
    list(text, |text| text.quoted().map(String::from)).filter(|words| words.len() > 1)
}

/// The least and the greatest of several numbers that leave no gap.
pub fn numbers(text: &mut Scanner) -> Option<(i128, i128)> {
    let mut numbers = list(text, Scanner::number)?;
    numbers.sort_unstable();
    let has_no_gap = numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    (numbers.len() > 1 && has_no_gap).then(|| (numbers[0], numbers[numbers.len() - 1]))
}
