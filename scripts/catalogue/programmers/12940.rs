//! # 최대공약수와 최소공배수
//!
//! - level: 1
//! - set: 연습문제
//!
//! Assumed: the product of the two numbers fits 32 bits.

use crate::entry::*;

const VALUE: RangeInclusive<i32> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let factor = draw.log_uniform(1..=1000);
    let one = factor * draw.log_uniform(1..=VALUE.end() / factor);
    let room = (i32::MAX / one).min(*VALUE.end());
    let mut pair = [one, factor * draw.log_uniform(1..=room / factor)];
    draw.shuffle(&mut pair);
    pair.into()
}

fn validate(n: i32, m: i32) -> Validity {
    within("n", n, VALUE)?;
    within("m", m, VALUE)?;
    let multiple = i64::from(n) * i64::from(m) / gcd(n.into(), m.into());
    within("the least common multiple", multiple, 1..=i32::MAX)
}

fn solution(n: i32, m: i32) -> Vec<i32> {
    let divisor = gcd(n.into(), m.into()) as i32;
    vec![divisor, n / divisor * m]
}
