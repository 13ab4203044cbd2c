//! # 조건 문자열
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (String, String, i32, i32) {
    let (n, other) = (draw.int(VALUE), draw.int(VALUE));
    let (ineq, eq) = (draw.string(1, "<>"), draw.string(1, "=!"));
    (ineq, eq, n, draw.kind(&[other, other, n]))
}

fn validate(ineq: String, eq: String, n: i32, m: i32) -> Validity {
    text_within("ineq", &ineq, 1..=1, "<>")?;
    text_within("eq", &eq, 1..=1, "=!")?;
    each_within("n and m", &[n, m], VALUE)
}

fn solution(ineq: String, eq: String, n: i32, m: i32) -> i32 {
    i32::from(if n == m { eq == "=" } else { (n < m) == (ineq == "<") })
}
