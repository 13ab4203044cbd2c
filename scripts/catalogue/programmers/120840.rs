//! # 구슬을 나누는 경우의 수
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const BALLS: RangeInclusive<i32> = 1..=30;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let (share, balls) = draw.interval(BALLS);
    (balls, draw.kind(&[(balls + 1) / 2, share, share, share]))
}

fn validate(balls: i32, share: i32) -> Validity {
    within("balls", balls, BALLS)?;
    within("share", share, 1..=balls)
}

fn solution(balls: i32, share: i32) -> i32 {
    let one_more = |ways: i64, taken: i32| ways * i64::from(balls - taken) / i64::from(taken + 1);
    (0..share).fold(1, one_more) as i32
}
