//! # 종이 자르기
//!
//! - level: 0
//! - set: 코딩테스트 입문
//!
//! Each cut makes one more piece.

use crate::entry::*;

const SIDE: RangeInclusive<i32> = 1..=99;

fn generate(draw: &mut Draw) -> (i32, i32) {
    (draw.int(SIDE), draw.int(SIDE))
}

fn validate(m: i32, n: i32) -> Validity {
    within("M", m, SIDE)?;
    within("N", n, SIDE)
}

fn solution(m: i32, n: i32) -> i32 {
    m * n - 1
}
