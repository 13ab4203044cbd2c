//! # 공배수
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: a divisor may be 10, which the stated bounds exclude, since an example has one.

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 10..=100;
const DIVISOR: RangeInclusive<i32> = 2..=10;

fn generate(draw: &mut Draw) -> (i32, i32, i32) {
    let [n, m] = [(); 2].map(|()| draw.int(*DIVISOR.start()..*DIVISOR.end()));
    // The least common multiple may be less than the product.
    let common = n * m / gcd(n.into(), m.into()) as i32;
    let step = draw.kind(&[common, n, m, 1]);
    let multiples = Vec::from_iter(NUMBER.filter(|number| number % step == 0));
    (draw.pick(&multiples), n, m)
}

fn validate(number: i32, n: i32, m: i32) -> Validity {
    within("number", number, NUMBER)?;
    each_within("n and m", &[n, m], DIVISOR)
}

fn solution(number: i32, n: i32, m: i32) -> i32 {
    i32::from(number % n == 0 && number % m == 0)
}
