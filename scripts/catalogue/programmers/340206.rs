//! # [PCCE 기출문제] 2번 / 각도 합치기
//!
//! - level: 0
//! - set: PCCE 기출문제
//! - form: Stdio

use crate::entry::*;

const ANGLE: RangeInclusive<i64> = 0..=5000;
const TURN: i64 = 360;

fn generate(draw: &mut Draw) -> String {
    let (first, any) = (draw.int(ANGLE), draw.int(ANGLE));
    let second = draw.kind(&[any, any, any, TURN - first % TURN]);
    format!("{first}\n{second}\n")
}

fn angles(input: &str) -> Result<Vec<i64>, String> {
    input.lines().map(read_number).collect()
}

fn validate(input: &str) -> Validity {
    numbers_within("the angles", &angles(input)?, 2..=2, ANGLE)
}

fn solution(input: &str) -> String {
    format!("{}\n", angles(input).unwrap().iter().sum::<i64>() % TURN)
}
