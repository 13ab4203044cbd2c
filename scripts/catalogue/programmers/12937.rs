//! # 짝수와 홀수
//!
//! - level: 1
//! - set: 연습문제
//!
//! The remainder of a negative odd number is -1.

use crate::entry::*;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(i32::MIN..=i32::MAX)
}

fn validate(_num: i32) -> Validity {
    Ok(())
}

fn solution(num: i32) -> String {
    if num % 2 == 0 { "Even" } else { "Odd" }.to_string()
}
