//! # 아이스 아메리카노
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const MONEY: RangeInclusive<i32> = 1..=1_000_000;
const PRICE: i32 = 5500;

fn generate(draw: &mut Draw) -> i32 {
    let exact = PRICE * draw.log_uniform(1..=MONEY.end() / PRICE);
    let any = draw.int(MONEY);
    draw.kind(&[any, exact, exact - 1])
}

fn validate(money: i32) -> Validity {
    within("money", money, MONEY)
}

fn solution(money: i32) -> Vec<i32> {
    vec![money / PRICE, money % PRICE]
}
