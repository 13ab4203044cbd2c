//! # 나머지가 1이 되는 수 찾기
//!
//! - level: 1
//! - set: 월간 코드 챌린지 시즌3

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 3..=1_000_000;

fn generate(draw: &mut Draw) -> i32 {
    let any = draw.log_uniform(NUMBER);
    // The answer is large only just after a prime, or a prime's square.
    let prime_below = |bound: i32| (2..bound).rfind(|&it| is_prime(it.into())).unwrap_or(2);
    draw.kind(&[any, prime_below(any) + 1, prime_below(any.isqrt()).pow(2) + 1])
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> i32 {
    (2..n).find(|x| n % x == 1).unwrap()
}
