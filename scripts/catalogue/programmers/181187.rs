//! # 두 원 사이의 정수 쌍
//!
//! - level: 2
//! - set: 연습문제
//!
//! Count the points of the outer disc, less those strictly inside the inner one.

use crate::entry::*;

const RADIUS: RangeInclusive<i32> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let r2 = if draw.chance(0.05) {
        draw.int(2..=*RADIUS.end())
    } else {
        draw.log_uniform(2..=if draw.is_largest() { *RADIUS.end() } else { 2000 })
    };
    let any = draw.int(1..r2);
    (draw.kind(&[1, any, r2 - 1, any]), r2)
}

fn validate(r1: i32, r2: i32) -> Validity {
    each_within("the radii", &[r1, r2], RADIUS)?;
    rule(r1 < r2, "r1 must be less than r2")
}

/// The points but the origin whose squared distance from it is at most `square`.
fn points_within(square: i64) -> i64 {
    4 * (1..=square.isqrt()).map(|x| (square - x * x).isqrt() + 1).sum::<i64>()
}

fn solution(r1: i32, r2: i32) -> i64 {
    points_within(i64::from(r2).pow(2)) - points_within(i64::from(r1).pow(2) - 1)
}
