//! # 소수 찾기
//!
//! - level: 1
//! - set: 연습문제
//! - efficiency: Tested
//!
//! The sieve of Eratosthenes.

use crate::entry::*;

const NUMBER: RangeInclusive<usize> = 2..=1_000_000;

fn generate(draw: &mut Draw) -> i32 {
    let (sized, middling) = (draw.size(NUMBER), draw.log_uniform(2..=20_000));
    let n = sized.max(middling);
    // A square is where a sieve stops too early.
    draw.kind(&[n, n - 1, n.isqrt().pow(2)]).max(2) as i32
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> i32 {
    let n = n as usize;
    let mut is_crossed = vec![false; n + 1];
    let mut primes = 0;
    for number in 2..=n {
        if !is_crossed[number] {
            primes += 1;
            (number * number..=n).step_by(number).for_each(|multiple| is_crossed[multiple] = true);
        }
    }
    primes
}
