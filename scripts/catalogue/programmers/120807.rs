//! # 숫자 비교하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const VALUE: RangeInclusive<i32> = 0..=10_000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let (num1, any) = (draw.int(VALUE), draw.int(VALUE));
    (num1, draw.kind(&[any, num1]))
}

fn validate(num1: i32, num2: i32) -> Validity {
    within("num1", num1, VALUE)?;
    within("num2", num2, VALUE)
}

fn solution(num1: i32, num2: i32) -> i32 {
    if num1 == num2 {
        1
    } else {
        -1
    }
}
