//! # 저주의 숫자 3
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(NUMBER)
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> i32 {
    let is_allowed = |number: &i32| number % 3 != 0 && !number.to_string().contains('3');
    (1..).filter(is_allowed).nth(n as usize - 1).unwrap()
}
