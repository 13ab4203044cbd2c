//! # 소인수분해
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const N: RangeInclusive<i32> = 2..=10_000;

fn generate(draw: &mut Draw) -> i32 {
    let (any, root) = (draw.int(N), draw.int(2..=N.end().isqrt()));
    draw.kind(&[any, any, any, root * root])
}

fn validate(n: i32) -> Validity {
    within("n", n, N)
}

fn solution(n: i32) -> Vec<i32> {
    (2..=n).filter(|&factor| n % factor == 0 && is_prime(factor.into())).collect()
}
