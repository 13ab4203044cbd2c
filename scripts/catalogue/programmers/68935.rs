//! # 3진법 뒤집기
//!
//! - level: 1
//! - set: 월간 코드 챌린지 시즌1

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=100_000_000;

fn generate(draw: &mut Draw) -> i32 {
    // At a power of 3, a count of digits goes wrong.
    let power = 3_i32.pow(draw.int(1..=NUMBER.end().ilog(3))) + draw.int(-1..=1);
    let any = draw.log_uniform(NUMBER);
    draw.kind(&[any, any, power])
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> i32 {
    let digits = (0..=n.ilog(3)).map(|place| n / 3_i32.pow(place) % 3);
    digits.fold(0, |reversed, digit| 3 * reversed + digit)
}
