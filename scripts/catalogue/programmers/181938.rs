//! # 두 수의 연산값 비교하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=9999;

fn generate(draw: &mut Draw) -> (i32, i32) {
    // The digits of a power of 10 are easily miscounted.
    let [any, power] = [draw.log_uniform(NUMBER), 10_i32.pow(draw.int(0..=3))];
    (draw.log_uniform(NUMBER), draw.kind(&[any, any, any, power]))
}

fn validate(a: i32, b: i32) -> Validity {
    within("a", a, NUMBER)?;
    within("b", b, NUMBER)
}

fn solution(a: i32, b: i32) -> i32 {
    format!("{a}{b}").parse::<i32>().unwrap().max(2 * a * b)
}
