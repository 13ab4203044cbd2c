//! # 기사단원의 무기
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const NUMBER: RangeInclusive<usize> = 1..=100_000;
const LIMIT: RangeInclusive<i32> = 2..=100;

fn generate(draw: &mut Draw) -> (i32, i32, i32) {
    let number = draw.size(NUMBER).max(draw.log_uniform(1..=2000));
    let limit = draw.log_uniform(LIMIT);
    (number as i32, limit, draw.int(1..=limit))
}

fn validate(number: i32, limit: i32, power: i32) -> Validity {
    within("number", number, NUMBER)?;
    within("limit", limit, LIMIT)?;
    within("power", power, 1..=limit)
}

fn solution(number: i32, limit: i32, power: i32) -> i32 {
    let mut divisors = vec![0; number as usize + 1];
    for divisor in 1..divisors.len() {
        divisors[divisor..].iter_mut().step_by(divisor).for_each(|count| *count += 1);
    }
    divisors.iter().map(|&count| if count > limit { power } else { count }).sum()
}
