//! # 전화번호 목록
//!
//! - level: 2
//! - set: 해시
//! - efficiency: Tested
//!
//! In sorted order, a prefix comes right before a number that starts with it.

use crate::entry::*;

const NUMBERS: RangeInclusive<usize> = 1..=1_000_000;
const LENGTH: RangeInclusive<usize> = 1..=20;

fn generate(draw: &mut Draw) -> Vec<String> {
    // One largest input at the bound is enough, since a tenth of it stops a quadratic solution too.
    let share = draw.kind(&[1, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10]);
    let count = draw.size(1..=NUMBERS.end() / share);
    // The largest books have short numbers, to keep the input's size down.
    let lengths = if draw.is_largest() { 7..=9 } else { draw.pick(&[1..=4, LENGTH, 19..=20]) };
    let alphabet = if draw.is_largest() { DIGITS } else { draw.pick(&["12", DIGITS]) };
    let number = |_| {
        let length = draw.int(lengths.clone());
        draw.string(length, alphabet)
    };
    let mut book = Vec::from_iter((0..count).map(number));
    book.sort_unstable();
    book.dedup_by(|later, earlier| later.starts_with(earlier.as_str()));
    // A number's ending is contained in it, but is seldom a prefix.
    let whole = draw.pick(&book);
    let (prefix, ending) = whole.split_at(draw.int(1..=whole.len()));
    let part = draw.kind(&["", prefix, ending, prefix]).to_string();
    if !part.is_empty() && book.len() < *NUMBERS.end() && !book.contains(&part) {
        book.push(part);
    }
    draw.shuffle(&mut book);
    book
}

fn validate(phone_book: Vec<String>) -> Validity {
    length_within("phone_book", &phone_book, NUMBERS)?;
    each_text_within("phone_book", &phone_book, LENGTH, DIGITS)?;
    no_repeats("phone_book", &phone_book)
}

fn solution(mut phone_book: Vec<String>) -> bool {
    phone_book.sort_unstable();
    !phone_book.windows(2).any(|pair| pair[1].starts_with(&pair[0]))
}
