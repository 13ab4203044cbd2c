//! # 아방가르드 타일링
//!
//! - level: 3
//! - set: 연습문제
//!
//! The tiles are the two trominoes. Blocks with no upright seam number 1, 2 and 5 at the first three
//! widths, and then 2, 2 and 4 for ever. Taking away the sum for n - 3 leaves a short recurrence.

use crate::entry::*;

const WIDTH: RangeInclusive<i32> = 1..=100_000;
const MODULUS: i64 = 1_000_000_007;

fn generate(draw: &mut Draw) -> i32 {
    draw.log_uniform(WIDTH)
}

fn validate(n: i32) -> Validity {
    within("n", n, WIDTH)
}

fn solution(n: i32) -> i32 {
    let mut ways: Vec<i64> = vec![1, 1, 3, 10, 23, 62];
    for at in ways.len()..=n as usize {
        let sum = ways[at - 1] + 2 * ways[at - 2] + 6 * ways[at - 3] + ways[at - 4] - ways[at - 6];
        ways.push(sum.rem_euclid(MODULUS));
    }
    ways[n as usize] as i32
}
