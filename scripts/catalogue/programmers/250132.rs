//! # [PCCE 기출문제] 2번 / 피타고라스의 정리
//!
//! - level: 0
//! - set: PCCE 기출문제
//! - form: Stdio

use crate::entry::*;

const SIDE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> String {
    let c = draw.int(2..=*SIDE.end());
    format!("{}\n{c}\n", draw.int(1..c))
}

fn read_sides(input: &str) -> Result<Vec<i64>, String> {
    input.split_whitespace().map(read_number).collect()
}

fn validate(input: &str) -> Validity {
    let sides = read_sides(input)?;
    numbers_within("the input", &sides, 2..=2, SIDE)?;
    rule(sides[0] < sides[1], "a must be less than c")
}

fn solution(input: &str) -> String {
    let sides = read_sides(input).unwrap();
    format!("{}\n", sides[1].pow(2) - sides[0].pow(2))
}
