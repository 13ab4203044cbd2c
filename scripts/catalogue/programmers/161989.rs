//! # 덧칠하기
//!
//! - level: 1
//! - set: 연습문제
//!
//! Start each stroke at the first section that still needs paint.

use crate::entry::*;

const WALL: RangeInclusive<usize> = 1..=100_000;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<i32>) {
    let n = draw.size(WALL);
    let (short, any) = (draw.int(1..=n.min(4)), draw.int(1..=n));
    let m = draw.kind(&[short, any, short, n.isqrt()]);
    let some = draw.int(1..=n);
    let count = draw.kind(&[some, n, n.div_ceil(3)]);
    let mut section = draw.distinct(count, 1..=n as i32);
    section.sort_unstable();
    (n as i32, m as i32, section)
}

fn validate(n: i32, m: i32, section: Vec<i32>) -> Validity {
    within("n", n, WALL)?;
    within("m", m, 1..=n)?;
    numbers_within("section", &section, 1..=n, 1..=n)?;
    rule(section.is_sorted_by(|one, next| one < next), "section must rise")
}

fn solution(n: i32, m: i32, section: Vec<i32>) -> i32 {
    let (mut strokes, mut painted) = (0, 0);
    for place in section {
        if place > painted {
            strokes += 1;
            painted = n.min(place + m - 1);
        }
    }
    strokes
}
