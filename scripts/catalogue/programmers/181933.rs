//! # flag에 따라 다른 값 반환하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const VALUE: RangeInclusive<i32> = -1000..=1000;

fn generate(draw: &mut Draw) -> (i32, i32, bool) {
    (draw.int(VALUE), draw.int(VALUE), draw.chance(0.5))
}

fn validate(a: i32, b: i32, _flag: bool) -> Validity {
    each_within("a and b", &[a, b], VALUE)
}

fn solution(a: i32, b: i32, flag: bool) -> i32 {
    if flag {
        a + b
    } else {
        a - b
    }
}
