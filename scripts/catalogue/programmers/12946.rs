//! # 하노이의 탑
//!
//! - level: 2
//! - set: 연습문제
//!
//! Move the smaller disks aside, then the largest, and then the smaller ones onto it.

use crate::entry::*;

const DISKS: RangeInclusive<usize> = 1..=15;

fn generate(draw: &mut Draw) -> i32 {
    draw.size(DISKS) as i32
}

fn validate(n: i32) -> Validity {
    within("n", n, DISKS)
}

fn shift(disks: i32, [from, spare, to]: [i32; 3], moves: &mut Vec<Vec<i32>>) {
    if disks > 0 {
        shift(disks - 1, [from, to, spare], moves);
        moves.push(vec![from, to]);
        shift(disks - 1, [spare, from, to], moves);
    }
}

fn solution(n: i32) -> Vec<Vec<i32>> {
    let mut moves = Vec::new();
    shift(n, [1, 2, 3], &mut moves);
    moves
}
