//! # 옷가게 할인 받기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const PRICE: RangeInclusive<i32> = 10..=1_000_000;

fn generate(draw: &mut Draw) -> i32 {
    let near_a_step = draw.pick(&[100_000, 300_000, 500_000]) + 10 * draw.int(-1..=1);
    let any = draw.int(PRICE) / 10 * 10;
    draw.kind(&[any, near_a_step, any])
}

fn validate(price: i32) -> Validity {
    within("price", price, PRICE)?;
    rule(price % 10 == 0, "price must be a multiple of 10")
}

fn solution(price: i32) -> i32 {
    let percent = match price {
        500_000.. => 80,
        300_000.. => 90,
        100_000.. => 95,
        _ => 100,
    };
    price * percent / 100
}
