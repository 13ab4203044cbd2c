//! # [1차] 프렌즈4블록
//!
//! - level: 2
//! - set: 2018 KAKAO BLIND RECRUITMENT
//!
//! Each column is a stack from the bottom, so that what is left falls by itself.

use crate::entry::*;
use std::collections::BTreeSet;

const SIDE: RangeInclusive<usize> = 2..=30;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<String>) {
    let (m, n) = (draw.size(SIDE), draw.size(SIDE));
    // Few letters make chains of falls. Any capital may be a block, so none can stand for a gap.
    let letters = draw.distinct(3, b'A'..=b'Z');
    let palette = draw.kind(&[&[0, 1][..], &[0, 0, 1], &[0, 0, 0, 1, 2], &[0, 1, 2]]);
    let mut cells = vec![vec![0; n]; m];
    for cell in cells.iter_mut().flatten() {
        *cell = letters[draw.pick(palette)];
    }
    for _ in 0..draw.int(0..=m * n / 4) {
        let (top, left, letter) = (draw.int(0..m - 1), draw.int(0..n - 1), draw.pick(&letters));
        for row in &mut cells[top..top + 2] {
            row[left..left + 2].fill(letter);
        }
    }
    let board = cells.into_iter().map(|row| String::from_utf8(row).unwrap());
    (m as i32, n as i32, board.collect())
}

fn validate(m: i32, n: i32, board: Vec<String>) -> Validity {
    within("m", m, SIDE)?;
    within("n", n, SIDE)?;
    length_within("board", &board, m..=m)?;
    each_text_within("board", &board, n..=n, UPPER)
}

fn solution(m: i32, n: i32, board: Vec<String>) -> i32 {
    let stack = |x: usize| Vec::from_iter(board.iter().rev().map(|row| row.as_bytes()[x]));
    let mut stacks = Vec::from_iter((0..n as usize).map(stack));
    loop {
        let mut matched = BTreeSet::new();
        for (x, pair) in stacks.windows(2).enumerate() {
            for (y, (left, right)) in pair[0].windows(2).zip(pair[1].windows(2)).enumerate() {
                if left == right && left[0] == left[1] {
                    matched.extend([(x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)]);
                }
            }
        }
        if matched.is_empty() {
            return m * n - stacks.concat().len() as i32;
        }
        for (x, y) in matched.into_iter().rev() {
            stacks[x].remove(y);
        }
    }
}
