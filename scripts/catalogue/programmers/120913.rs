//! # 잘라서 배열로 저장하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> (String, i32) {
    let text = draw.string_of(LENGTH, ALPHANUMERIC);
    let n = draw.log_uniform(1..=text.len() as i32);
    (text, n)
}

fn validate(my_str: String, n: i32) -> Validity {
    text_within("my_str", &my_str, LENGTH, ALPHANUMERIC)?;
    within("n", n, 1..=my_str.len())
}

fn solution(my_str: String, n: i32) -> Vec<String> {
    Vec::from_iter(my_str.chars()).chunks(n as usize).map(String::from_iter).collect()
}
