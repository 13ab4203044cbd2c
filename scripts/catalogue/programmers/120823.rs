//! # 직각삼각형 출력하기
//!
//! - level: 0
//! - set: 코딩테스트 입문
//! - form: Stdio

use crate::entry::*;

const SIDE: RangeInclusive<i32> = 1..=10;

fn generate(draw: &mut Draw) -> String {
    format!("{}\n", draw.int(SIDE))
}

fn validate(input: &str) -> Validity {
    within("n", read_number(input.trim())?, SIDE)
}

fn solution(input: &str) -> String {
    (1..=input.trim().parse().unwrap()).map(|width| "*".repeat(width) + "\n").collect()
}
