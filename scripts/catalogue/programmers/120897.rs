//! # 약수 구하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=10_000;

fn generate(draw: &mut Draw) -> i32 {
    // A square's root is easily listed twice.
    let any = draw.int(NUMBER);
    draw.kind(&[any, any, any.isqrt().pow(2)])
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> Vec<i32> {
    (1..=n).filter(|divisor| n % divisor == 0).collect()
}
