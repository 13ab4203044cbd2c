//! # 간단한 논리 연산
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

fn generate(draw: &mut Draw) -> (bool, bool, bool, bool) {
    [(); 4].map(|()| draw.chance(0.5)).into()
}

fn validate(_x1: bool, _x2: bool, _x3: bool, _x4: bool) -> Validity {
    Ok(())
}

fn solution(x1: bool, x2: bool, x3: bool, x4: bool) -> bool {
    (x1 || x2) && (x3 || x4)
}
