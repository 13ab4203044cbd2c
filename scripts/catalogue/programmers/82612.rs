//! # 부족한 금액 계산하기
//!
//! - level: 1
//! - set: 위클리 챌린지
//!
//! The total may exceed 32 bits.

use crate::entry::*;

const PRICE: RangeInclusive<i32> = 1..=2500;
const MONEY: RangeInclusive<i32> = 1..=1_000_000_000;
const RIDES: RangeInclusive<i32> = 1..=2500;

fn generate(draw: &mut Draw) -> (i32, i32, i32) {
    let (price, count) = (draw.int(PRICE), draw.int(RIDES));
    let about_enough =
        (solution(price, 0, count) + draw.int(-1..=1)).clamp(1, (*MONEY.end()).into());
    let any = draw.log_uniform(MONEY);
    (price, draw.kind(&[any, any, about_enough as i32]), count)
}

fn validate(price: i32, money: i32, count: i32) -> Validity {
    within("price", price, PRICE)?;
    within("money", money, MONEY)?;
    within("count", count, RIDES)
}

fn solution(price: i32, money: i32, count: i32) -> i64 {
    let total: i64 = (1..=count).map(|ride| i64::from(ride * price)).sum();
    (total - i64::from(money)).max(0)
}
