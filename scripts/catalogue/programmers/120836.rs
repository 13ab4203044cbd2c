//! # 순서쌍의 개수
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> i32 {
    // A square's root is easily counted twice.
    let any = draw.log_uniform(NUMBER);
    draw.kind(&[any, any, any.isqrt().pow(2)])
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> i32 {
    (1..=n).filter(|divisor| n % divisor == 0).count() as i32
}
