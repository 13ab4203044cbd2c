//! # 문자열을 정수로 바꾸기
//!
//! - level: 1
//! - set: 연습문제
//!
//! Assumed: no 0 follows a sign.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=5;

fn generate(draw: &mut Draw) -> String {
    let sign = draw.pick(&["", "-", "+"]);
    sign.to_string() + &draw.digits(1..=LENGTH.end() - sign.len())
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, "+-0123456789")?;
    read_number(&s)?;
    rule(!s.starts_with('0'), "s may not start with 0")
}

fn solution(s: String) -> i32 {
    s.parse().unwrap()
}
