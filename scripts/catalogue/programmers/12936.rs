//! # 줄 서는 방법
//!
//! - level: 2
//! - set: 연습문제
//! - efficiency: Tested
//!
//! The digits of k - 1 in the factorial base choose the people.

use crate::entry::*;

const PEOPLE: RangeInclusive<usize> = 1..=20;

fn factorial(n: usize) -> i64 {
    (1..=n as i64).product()
}

fn generate(draw: &mut Draw) -> (i32, i64) {
    let n = draw.size(PEOPLE);
    let any = draw.int(1..=factorial(n));
    // The last order of a block is where counting from 1 goes wrong.
    let block = factorial(draw.int(1..=n));
    let last = block * draw.int(1..=factorial(n) / block);
    (n as i32, draw.kind(&[any, any, last, last - block + 1]))
}

fn validate(n: i32, k: i64) -> Validity {
    within("n", n, PEOPLE)?;
    within("k", k, 1..=factorial(n as usize))
}

fn solution(n: i32, k: i64) -> Vec<i32> {
    let mut waiting = Vec::from_iter(1..=n);
    let next =
        |behind| waiting.remove(((k - 1) % factorial(behind + 1) / factorial(behind)) as usize);
    (0..n as usize).rev().map(next).collect()
}
