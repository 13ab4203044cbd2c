//! # 약수의 합
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 0..=3000;

fn generate(draw: &mut Draw) -> i32 {
    // A square's root is easily counted twice.
    let any = draw.int(NUMBER);
    draw.kind(&[any, any, any.isqrt().pow(2)])
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> i32 {
    (1..=n).filter(|divisor| n % divisor == 0).sum()
}
