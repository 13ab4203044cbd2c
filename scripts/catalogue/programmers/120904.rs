//! # 숫자 찾기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const NUM: RangeInclusive<i32> = 1..=999_999;
const DIGIT: RangeInclusive<i32> = 0..=9;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let num = draw.int(NUM);
    let held = i32::from(draw.pick(num.to_string().as_bytes()) - b'0');
    let any = draw.int(DIGIT);
    (num, draw.kind(&[held, any]))
}

fn validate(num: i32, k: i32) -> Validity {
    within("num", num, NUM)?;
    within("k", k, DIGIT)
}

fn solution(num: i32, k: i32) -> i32 {
    num.to_string().find(&k.to_string()).map_or(-1, |at| at as i32 + 1)
}
