//! # 제곱수 판별하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> i32 {
    let any = draw.log_uniform(NUMBER);
    let square = draw.int(1..=NUMBER.end().isqrt()).pow(2);
    let beside = (square + draw.pick(&[-1, 1])).clamp(1, *NUMBER.end());
    draw.kind(&[square, any, square, beside])
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> i32 {
    if n.isqrt().pow(2) == n {
        1
    } else {
        2
    }
}
