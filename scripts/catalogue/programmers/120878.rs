//! # 유한소수 판별하기
//!
//! - level: 0
//! - set: 코딩테스트 입문
//!
//! A decimal that ends does so within nine places, since b is less than 2 to the 10th.

use crate::entry::*;

const VALUE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    // A common factor must be cancelled before the denominator is judged.
    let factor = draw.pick(&[1, 1, 3, 7, 9, 13]);
    let most = VALUE.end() / factor;
    let ending = Vec::from_iter((1..=most).filter(|&b| solution(1, b) == 1));
    let (ends, any) = (draw.pick(&ending), draw.int(1..=most));
    (factor * draw.int(1..=most), factor * draw.kind(&[any, any, ends]))
}

fn validate(a: i32, b: i32) -> Validity {
    each_within("a and b", &[a, b], VALUE)
}

fn solution(a: i32, b: i32) -> i32 {
    if i64::from(a) * 10_i64.pow(9) % i64::from(b) == 0 {
        1
    } else {
        2
    }
}
