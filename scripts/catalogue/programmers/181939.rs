//! # 더 크게 합치기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const VALUE: RangeInclusive<i32> = 1..=9999;

fn generate(draw: &mut Draw) -> (i32, i32) {
    // A power of ten is where digits are miscounted.
    let number = |()| {
        if draw.chance(0.15) {
            draw.pick(&[1, 10, 100, 1000])
        } else {
            draw.log_uniform(VALUE)
        }
    };
    [(); 2].map(number).into()
}

fn validate(a: i32, b: i32) -> Validity {
    each_within("a and b", &[a, b], VALUE)
}

fn solution(a: i32, b: i32) -> i32 {
    format!("{a}{b}").max(format!("{b}{a}")).parse().unwrap()
}
