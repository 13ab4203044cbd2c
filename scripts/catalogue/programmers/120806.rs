//! # 두 수의 나눗셈
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (i32, i32) {
    (draw.int(NUMBER), draw.int(NUMBER))
}

fn validate(num1: i32, num2: i32) -> Validity {
    within("num1", num1, NUMBER)?;
    within("num2", num2, NUMBER)
}

fn solution(num1: i32, num2: i32) -> i32 {
    1000 * num1 / num2
}
