//! # 124 나라의 숫자
//!
//! - level: 2
//! - set: 연습문제
//! - efficiency: Tested
//!
//! It is base 3 with digits worth 1, 2 and 3.

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=50_000_000;

fn generate(draw: &mut Draw) -> i32 {
    let any = draw.log_uniform(NUMBER);
    // At a power of 3 a borrow runs through every digit, and at half of one the length changes.
    let power = 3_i32.pow(draw.int(2..=16));
    let off = draw.int(-1..=1);
    draw.kind(&[any, any, power + off, power / 2 + off, any])
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> String {
    match n {
        0 => String::new(),
        _ => solution((n - 1) / 3) + ["4", "1", "2"][n as usize % 3],
    }
}
