//! # 3 x n 타일링
//!
//! - level: 2
//! - set: 연습문제
//! - efficiency: Tested
//!
//! For even widths, f(n) = 4 f(n - 2) - f(n - 4).

use crate::entry::*;

const WIDTH: RangeInclusive<i32> = 1..=5000;
const MODULUS: i64 = 1_000_000_007;

fn generate(draw: &mut Draw) -> i32 {
    // An odd width always gives 0.
    2 * draw.log_uniform(1..=WIDTH.end() / 2) - draw.kind(&[0, 0, 0, 0, 0, 1])
}

fn validate(n: i32) -> Validity {
    within("n", n, WIDTH)
}

fn solution(n: i32) -> i32 {
    if n % 2 == 1 {
        return 0;
    }
    let (mut before, mut ways) = (1_i64, 1);
    for _ in 0..n / 2 {
        (before, ways) = (ways, (4 * ways - before).rem_euclid(MODULUS));
    }
    ways as i32
}
