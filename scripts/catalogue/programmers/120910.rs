//! # 세균 증식
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const GERMS: RangeInclusive<i32> = 1..=10;
const HOURS: RangeInclusive<i32> = 1..=15;

fn generate(draw: &mut Draw) -> (i32, i32) {
    (draw.int(GERMS), draw.int(HOURS))
}

fn validate(n: i32, t: i32) -> Validity {
    within("n", n, GERMS)?;
    within("t", t, HOURS)
}

fn solution(n: i32, t: i32) -> i32 {
    n << t
}
