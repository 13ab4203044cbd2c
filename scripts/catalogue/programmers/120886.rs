//! # A로 B 만들기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=999;

fn generate(draw: &mut Draw) -> (String, String) {
    let alphabet = draw.pick(&["abc", LOWER]);
    let before = draw.string_of(LENGTH, alphabet);
    let mut after = Vec::from_iter(before.chars());
    draw.shuffle(&mut after);
    // With few letters, a change keeps their set, and two changes may keep their sum.
    for letter in after.iter_mut().take(draw.kind(&[0, 1, 2])) {
        *letter = draw.pick(alphabet.as_bytes()).into();
    }
    draw.shuffle(&mut after);
    (before, String::from_iter(after))
}

fn validate(before: String, after: String) -> Validity {
    text_within("before", &before, LENGTH, LOWER)?;
    text_within("after", &after, before.len()..=before.len(), LOWER)
}

fn solution(before: String, after: String) -> i32 {
    LOWER.chars().all(|letter| before.matches(letter).eq(after.matches(letter))).into()
}
