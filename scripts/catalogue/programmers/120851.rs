//! # 숨어있는 숫자의 덧셈 (1)
//!
//! - level: 0
//! - set: 코딩테스트 입문
//!
//! Assumed: there is no 0, which is not a natural number.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> String {
    let digits = draw.kind(&[0.5, 0.2, 0.9]);
    let symbol = |draw: &mut Draw| {
        let alphabet = if draw.chance(digits) { &DIGITS[1..] } else { LETTERS };
        draw.string(1, alphabet)
    };
    draw.list_of(LENGTH, symbol).concat()
}

fn validate(my_string: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, ALPHANUMERIC)
}

fn solution(my_string: String) -> i32 {
    my_string.chars().filter_map(|symbol| symbol.to_digit(10)).sum::<u32>() as i32
}
