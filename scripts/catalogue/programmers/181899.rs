//! # 카운트 다운
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 0..=50;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let (end_num, start_num) = draw.interval(NUMBER);
    (start_num, end_num)
}

fn validate(start_num: i32, end_num: i32) -> Validity {
    within("start_num", start_num, NUMBER)?;
    within("end_num", end_num, 0..=start_num)
}

fn solution(start_num: i32, end_num: i32) -> Vec<i32> {
    (end_num..=start_num).rev().collect()
}
