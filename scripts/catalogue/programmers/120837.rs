//! # 개미 군단
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const HP: RangeInclusive<i32> = 0..=1000;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(HP)
}

fn validate(hp: i32) -> Validity {
    within("hp", hp, HP)
}

fn solution(hp: i32) -> i32 {
    let rest = hp % 5;
    hp / 5 + rest / 3 + rest % 3
}
