//! # 문자열 반복해서 출력하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//! - form: Stdio
//!
//! Assumed: the string has only letters.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=10;
const TIMES: RangeInclusive<usize> = 1..=5;

fn generate(draw: &mut Draw) -> String {
    format!("{} {}\n", draw.string_of(LENGTH, LETTERS), draw.int(TIMES))
}

fn validate(input: &str) -> Validity {
    let (text, n) =
        input.trim_end().split_once(' ').ok_or("the input must be a word and a number")?;
    within("the length of str", text.chars().count(), LENGTH)?;
    within("n", read_number(n)?, TIMES)
}

fn solution(input: &str) -> String {
    let (text, n) = input.trim_end().split_once(' ').unwrap();
    text.repeat(n.parse().unwrap()) + "\n"
}
