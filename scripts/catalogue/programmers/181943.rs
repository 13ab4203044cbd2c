//! # 문자열 겹쳐쓰기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> (String, String, i32) {
    // With few letters, the part to overwrite also occurs elsewhere.
    let alphabet = draw.kind(&[ALPHANUMERIC, "a1"]);
    let my_string = draw.string_of(LENGTH, alphabet);
    let (first, last) = draw.interval(0..my_string.len());
    (my_string, draw.string(last - first + 1, ALPHANUMERIC), first as i32)
}

fn validate(my_string: String, overwrite_string: String, s: i32) -> Validity {
    text_within("my_string", &my_string, LENGTH, ALPHANUMERIC)?;
    text_within("overwrite_string", &overwrite_string, 1..=my_string.len(), ALPHANUMERIC)?;
    within("s", s, 0..=my_string.len() - overwrite_string.len())
}

fn solution(mut my_string: String, overwrite_string: String, s: i32) -> String {
    my_string.replace_range(s as usize..s as usize + overwrite_string.len(), &overwrite_string);
    my_string
}
