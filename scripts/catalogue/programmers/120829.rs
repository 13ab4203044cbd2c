//! # 각도기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const ANGLE: RangeInclusive<i32> = 1..=180;

fn generate(draw: &mut Draw) -> i32 {
    let (any, about_right) = (draw.int(ANGLE), draw.int(89..=91));
    draw.kind(&[any, any, about_right])
}

fn validate(angle: i32) -> Validity {
    within("angle", angle, ANGLE)
}

fn solution(angle: i32) -> i32 {
    match angle {
        ..90 => 1,
        90 => 2,
        91..180 => 3,
        _ => 4,
    }
}
