//! # n^2 배열 자르기
//!
//! - level: 2
//! - set: 월간 코드 챌린지 시즌3
//!
//! A cell holds the greater of its row and its column, counted from 1.

use crate::entry::*;

const SIDE: RangeInclusive<i32> = 1..=10_000_000;
const SPAN: RangeInclusive<usize> = 0..=99_999;

fn generate(draw: &mut Draw) -> (i32, i64, i64) {
    let [small, any] = [draw.scaled_int(SIDE), draw.log_uniform(SIDE)];
    let n = if draw.chance(0.8) { small } else { any };
    let side = i64::from(n);
    let span = (draw.size(SPAN) as i64).min(side * side - 1);
    let last = side * side - 1 - span;
    let row = draw.int(0..side);
    let [row_start, diagonal] = [row * side, row * side + row].map(|cell| cell - span / 2);
    let anywhere = draw.int(0..=last);
    let left = draw.kind(&[last, anywhere, row_start, diagonal, anywhere]).clamp(0, last);
    (n, left, left + span)
}

fn validate(n: i32, left: i64, right: i64) -> Validity {
    within("n", n, SIDE)?;
    within("right", right, 0..=i64::from(n).pow(2) - 1)?;
    within("left", left, 0..=right)?;
    within("right - left", right - left, SPAN)
}

fn solution(n: i32, left: i64, right: i64) -> Vec<i32> {
    let side = i64::from(n);
    (left..=right).map(|at| (at / side).max(at % side) as i32 + 1).collect()
}
