//! # 직사각형 별찍기
//!
//! - level: 1
//! - set: 연습문제
//! - form: Stdio

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> String {
    format!("{} {}\n", draw.size(SIDE), draw.size(SIDE))
}

fn read_sides(input: &str) -> Result<Vec<i64>, String> {
    input.split_whitespace().map(read_number).collect()
}

fn validate(input: &str) -> Validity {
    numbers_within("the input", &read_sides(input)?, 2..=2, SIDE)
}

fn solution(input: &str) -> String {
    let sides = read_sides(input).unwrap();
    ("*".repeat(sides[0] as usize) + "\n").repeat(sides[1] as usize)
}
