//! # n의 배수
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const NUM: RangeInclusive<i32> = 2..=100;
const N: RangeInclusive<i32> = 2..=9;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let (any, n) = (draw.int(NUM), draw.int(N));
    let multiple = n * draw.int(1..=NUM.end() / n);
    (draw.kind(&[any, multiple]), n)
}

fn validate(num: i32, n: i32) -> Validity {
    within("num", num, NUM)?;
    within("n", n, N)
}

fn solution(num: i32, n: i32) -> i32 {
    i32::from(num % n == 0)
}
