//! # 암호 해독
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyz ";

fn generate(draw: &mut Draw) -> (String, i32) {
    let alphabet = draw.kind(&[SYMBOLS, SYMBOLS, "ab "]);
    let cipher = draw.string_of(LENGTH, alphabet);
    let code = draw.log_uniform(1..=cipher.len() as i32);
    (cipher, code)
}

fn validate(cipher: String, code: i32) -> Validity {
    text_within("cipher", &cipher, LENGTH, SYMBOLS)?;
    within("code", code, 1..=cipher.len())
}

fn solution(cipher: String, code: i32) -> String {
    cipher.chars().skip(code as usize - 1).step_by(code as usize).collect()
}
