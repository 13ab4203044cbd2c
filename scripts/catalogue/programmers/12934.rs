//! # 정수 제곱근 판별
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const NUMBER: RangeInclusive<i64> = 1..=50_000_000_000_000;

fn generate(draw: &mut Draw) -> i64 {
    let square = draw.log_uniform(1..=NUMBER.end().isqrt()).pow(2);
    let any = draw.int(NUMBER);
    draw.kind(&[square, square, square + 1, (square - 1).max(1), square, any])
}

fn validate(n: i64) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i64) -> i64 {
    let root = n.isqrt();
    if root * root == n {
        (root + 1).pow(2)
    } else {
        -1
    }
}
