//! # 외계행성의 나이
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const AGE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(AGE)
}

fn validate(age: i32) -> Validity {
    within("age", age, AGE)
}

fn solution(age: i32) -> String {
    age.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
}
