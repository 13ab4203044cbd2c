//! # 마법의 엘리베이터
//!
//! - level: 2
//! - set: 연습문제
//!
//! Clear the last digit either downwards or upwards, and go on with the rest.

use crate::entry::*;

const STOREY: RangeInclusive<i32> = 1..=100_000_000;

fn generate(draw: &mut Draw) -> i32 {
    // At a 5 the next digit decides, and a 9 passes a carry on.
    let alphabet = draw.pick(&["456", "04599", DIGITS]);
    let tricky: i32 = draw.string_of(1..=8, alphabet).parse().unwrap();
    let any = draw.log_uniform(STOREY);
    draw.kind(&[any, tricky.max(1), tricky.max(1)])
}

fn validate(storey: i32) -> Validity {
    within("storey", storey, STOREY)
}

fn solution(storey: i32) -> i32 {
    if storey <= 1 {
        return storey;
    }
    let (rest, digit) = (storey / 10, storey % 10);
    (digit + solution(rest)).min(10 - digit + solution(rest + 1))
}
