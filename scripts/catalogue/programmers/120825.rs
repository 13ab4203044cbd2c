//! # 문자 반복 출력하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=5;
const TIMES: RangeInclusive<i32> = 2..=10;

fn generate(draw: &mut Draw) -> (String, i32) {
    (draw.string_of(LENGTH, LETTERS), draw.int(TIMES))
}

fn validate(my_string: String, n: i32) -> Validity {
    text_within("my_string", &my_string, LENGTH, LETTERS)?;
    within("n", n, TIMES)
}

fn solution(my_string: String, n: i32) -> String {
    my_string.chars().flat_map(|letter| vec![letter; n as usize]).collect()
}
