//! # 나이 출력
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const AGE: RangeInclusive<i32> = 1..=120;
const THIS_YEAR: i32 = 2022;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(AGE)
}

fn validate(age: i32) -> Validity {
    within("age", age, AGE)
}

fn solution(age: i32) -> i32 {
    THIS_YEAR - age + 1
}
