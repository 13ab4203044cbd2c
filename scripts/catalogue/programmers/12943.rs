//! # 콜라츠 추측
//!
//! - level: 1
//! - set: 연습문제
//!
//! The numbers on the way may exceed 32 bits. Assumed: none takes exactly 500 steps, where the
//! statement can be read both ways.

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=7_999_999;
const STEPS: usize = 500;

fn generate(draw: &mut Draw) -> i32 {
    let (any, large) = (draw.log_uniform(NUMBER), draw.int(NUMBER));
    // Few numbers overflow or take too long, so look for the next that does.
    let mut onwards = large..=*NUMBER.end();
    let found = match draw.kind(&["any", "overflows", "any", "long", "any", "any"]) {
        "overflows" => onwards.find(|&num| path(num).any(|it| it > i32::MAX.into())),
        "long" => onwards.take(5000).find(|&num| path(num).count() > STEPS),
        _ => None,
    };
    let num = found.unwrap_or(any);
    draw.require(path(num).count() != STEPS);
    num
}

/// The numbers before 1.
fn path(num: i32) -> impl Iterator<Item = i64> {
    let next = |&it: &i64| Some(if it % 2 == 0 { it / 2 } else { 3 * it + 1 });
    std::iter::successors(Some(num.into()), next).take_while(|&it| it != 1)
}

fn validate(num: i32) -> Validity {
    within("num", num, NUMBER)
}

fn solution(num: i32) -> i32 {
    match path(num).count() {
        steps @ ..=STEPS => steps as i32,
        _ => -1,
    }
}
