//! # 삼각 달팽이
//!
//! - level: 2
//! - set: 월간 코드 챌린지 시즌1
//!
//! The legs go down, right and up by turns, each one shorter than the last.

use crate::entry::*;

const SIDE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> i32 {
    draw.scaled_int(SIDE)
}

fn validate(n: i32) -> Validity {
    within("n", n, SIDE)
}

fn solution(n: i32) -> Vec<i32> {
    let mut cells = vec![0; (n * (n + 1) / 2) as usize];
    let (mut row, mut column, mut number) = (-1, 0, 0);
    for leg in 0..n {
        let (down, right) = [(1, 0), (0, 1), (-1, -1)][leg as usize % 3];
        for _ in leg..n {
            row += down;
            column += right;
            number += 1;
            cells[(row * (row + 1) / 2 + column) as usize] = number;
        }
    }
    cells
}
