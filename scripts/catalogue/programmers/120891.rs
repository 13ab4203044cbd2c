//! # 369게임
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const ORDER: RangeInclusive<i32> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(ORDER)
}

fn validate(order: i32) -> Validity {
    within("order", order, ORDER)
}

fn solution(order: i32) -> i32 {
    order.to_string().matches(['3', '6', '9']).count() as i32
}
