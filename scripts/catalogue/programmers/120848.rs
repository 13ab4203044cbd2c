//! # 팩토리얼
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=3_628_800;

fn factorial(n: i32) -> i32 {
    (1..=n).product()
}

fn generate(draw: &mut Draw) -> i32 {
    let near = factorial(draw.int(1..=10)) + draw.int(-1..=1);
    let any = draw.log_uniform(NUMBER);
    draw.kind(&[any, near.clamp(1, *NUMBER.end())])
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> i32 {
    (1..).take_while(|&i| factorial(i) <= n).count() as i32
}
