//! # [PCCE 기출문제] 8번 / 닉네임 규칙
//!
//! - level: 0
//! - set: PCCE 기출문제

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> String {
    let alphabet = draw.pick(&["lwWOoL0", ALPHANUMERIC]);
    draw.string_of(LENGTH, alphabet)
}

fn validate(nickname: String) -> Validity {
    text_within("nickname", &nickname, LENGTH, ALPHANUMERIC)
}

fn solution(nickname: String) -> String {
    let changes = [('l', "I"), ('w', "vv"), ('W', "VV"), ('O', "0")];
    let changed = changes.iter().fold(nickname, |name, &(old, new)| name.replace(old, new));
    format!("{changed:o<4.8}")
}
