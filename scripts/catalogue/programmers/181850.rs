//! # 정수 부분
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const HIGHEST: f64 = 100.0;

fn generate(draw: &mut Draw) -> f64 {
    let parts = draw.pick(&[100, 1, 10, 10_000]);
    f64::from(draw.int(0..=HIGHEST as i32 * parts)) / f64::from(parts)
}

fn validate(flo: f64) -> Validity {
    rule((0.0..=HIGHEST).contains(&flo), "flo must be from 0 to 100")
}

fn solution(flo: f64) -> i32 {
    flo as i32
}
