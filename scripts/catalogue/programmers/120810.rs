//! # 나머지 구하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (i32, i32) {
    (draw.int(VALUE), draw.int(VALUE))
}

fn validate(num1: i32, num2: i32) -> Validity {
    each_within("num1 and num2", &[num1, num2], VALUE)
}

fn solution(num1: i32, num2: i32) -> i32 {
    num1 % num2
}
