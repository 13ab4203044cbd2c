//! # 조이스틱
//!
//! - level: 2
//! - set: 탐욕법(Greedy)
//!
//! The cursor leaves out one run of A, and goes twice over the shorter side of it.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=20;

fn generate(draw: &mut Draw) -> String {
    let length = draw.int(LENGTH);
    // Several runs of A make the nearest letter, or the longest run, the wrong choice.
    let blanks = draw.kind(&[0.0, 0.5, 0.7, 0.85, 0.3, 0.6]);
    let letter = |draw: &mut Draw| if draw.chance(blanks) { b'A' } else { draw.int(b'B'..=b'Z') };
    draw.list(length, letter).into_iter().map(char::from).collect()
}

fn validate(name: String) -> Validity {
    text_within("name", &name, LENGTH, UPPER)
}

fn solution(name: String) -> i32 {
    let turns = |letter: u8| i32::from((letter - b'A').min(b'Z' + 1 - letter));
    let moves = |right: usize| {
        let left = name[right + 1..].trim_start_matches('A').len();
        right + left + right.min(left)
    };
    name.bytes().map(turns).sum::<i32>() + (0..name.len()).map(moves).min().unwrap() as i32
}
