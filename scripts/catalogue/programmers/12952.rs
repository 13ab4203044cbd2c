//! # N-Queen
//!
//! - level: 2
//! - set: 연습문제
//!
//! Backtracking by rows, with a bit for each attacked cell.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=12;

fn generate(draw: &mut Draw) -> i32 {
    draw.size(SIDE) as i32
}

fn validate(n: i32) -> Validity {
    within("n", n, SIDE)
}

fn placements(free_columns: u32, leftwards: u32, rightwards: u32) -> i32 {
    let mut count = i32::from(free_columns == 0);
    let mut safe = free_columns & !(leftwards | rightwards);
    while safe != 0 {
        let queen = 1 << safe.trailing_zeros();
        safe ^= queen;
        count +=
            placements(free_columns ^ queen, (leftwards | queen) << 1, (rightwards | queen) >> 1);
    }
    count
}

fn solution(n: i32) -> i32 {
    placements((1 << n) - 1, 0, 0)
}
