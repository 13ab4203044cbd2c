//! # 편지
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=50;

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.pick(&["aZ !~", LETTERS]);
    draw.string_of(LENGTH, alphabet)
}

fn validate(message: String) -> Validity {
    text_within("message", &message, LENGTH, &format!("{LETTERS} !~"))
}

fn solution(message: String) -> i32 {
    2 * message.len() as i32
}
