//! # 치킨 쿠폰
//!
//! - level: 0
//! - set: 코딩테스트 입문
//!
//! A free chicken costs nine coupons on balance, and one is always left over.

use crate::entry::*;

const CHICKENS: RangeInclusive<i32> = 0..=1_000_000;

fn generate(draw: &mut Draw) -> i32 {
    draw.log_uniform(CHICKENS)
}

fn validate(chicken: i32) -> Validity {
    within("chicken", chicken, CHICKENS)
}

fn solution(chicken: i32) -> i32 {
    (chicken - 1).max(0) / 9
}
