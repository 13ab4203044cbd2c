//! # 카운트 업
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const VALUE: RangeInclusive<i32> = 0..=50;

fn generate(draw: &mut Draw) -> (i32, i32) {
    draw.interval(VALUE)
}

fn validate(start_num: i32, end_num: i32) -> Validity {
    within("end_num", end_num, VALUE)?;
    within("start_num", start_num, 0..=end_num)
}

fn solution(start_num: i32, end_num: i32) -> Vec<i32> {
    (start_num..=end_num).collect()
}
