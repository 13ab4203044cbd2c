//! # 분수의 덧셈
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=999;

fn generate(draw: &mut Draw) -> (i32, i32, i32, i32) {
    let [numer1, denom1, numer2, any] = [(); 4].map(|()| draw.log_uniform(NUMBER));
    (numer1, denom1, numer2, draw.kind(&[any, any, any, denom1]))
}

fn validate(numer1: i32, denom1: i32, numer2: i32, denom2: i32) -> Validity {
    each_within("the fractions", &[numer1, denom1, numer2, denom2], NUMBER)
}

fn solution(numer1: i32, denom1: i32, numer2: i32, denom2: i32) -> Vec<i32> {
    let (numerator, denominator) = (numer1 * denom2 + numer2 * denom1, denom1 * denom2);
    let common = gcd(numerator.into(), denominator.into()) as i32;
    vec![numerator / common, denominator / common]
}
