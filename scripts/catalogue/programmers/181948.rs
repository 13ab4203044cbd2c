//! # 특수문자 출력하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//! - form: Stdio
//!
//! There is no input, and the generator gives one blank line.

use crate::entry::*;

fn generate(_draw: &mut Draw) -> String {
    "\n".to_string()
}

fn validate(input: &str) -> Validity {
    rule(input.trim().is_empty(), "the input must be empty")
}

fn solution(_input: &str) -> String {
    "!@#$%^&*(\\'\"<>?:;\n".to_string()
}
