//! # 숫자 짝꿍
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 3..=3_000_000;

fn generate(draw: &mut Draw) -> (String, String) {
    // The two may share only zeros, or nothing.
    let any = [DIGITS; 2];
    let alphabets = draw.kind(&[any, any, ["013", "024"], ["1357", "0248"], any, ["019"; 2]]);
    let [x, y] = alphabets.map(|digits| {
        let mut number = draw.string_of(LENGTH, digits);
        number.replace_range(..1, &draw.string(1, digits.trim_start_matches('0')));
        number
    });
    (x, y)
}

fn validate(x: String, y: String) -> Validity {
    text_within("X", &x, LENGTH, DIGITS)?;
    text_within("Y", &y, LENGTH, DIGITS)?;
    rule(!x.starts_with('0') && !y.starts_with('0'), "neither X nor Y may begin with 0")
}

fn solution(x: String, y: String) -> String {
    let shared = |digit: char| x.matches(digit).count().min(y.matches(digit).count());
    let partner: String =
        DIGITS.chars().rev().map(|it| it.to_string().repeat(shared(it))).collect();
    match partner.chars().next() {
        None => "-1".to_string(),
        Some('0') => "0".to_string(),
        Some(_) => partner,
    }
}
