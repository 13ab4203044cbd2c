//! # 연속된 수의 합
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const COUNT: RangeInclusive<i32> = 1..=100;
const TOTAL: RangeInclusive<i32> = 0..=1000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let num = draw.int(COUNT);
    let totals = Vec::from_iter(TOTAL.filter(|&total| validate(num, total).is_ok()));
    (num, totals[draw.int(0..totals.len())])
}

fn validate(num: i32, total: i32) -> Validity {
    within("num", num, COUNT)?;
    within("total", total, TOTAL)?;
    rule((total - num * (num - 1) / 2) % num == 0, "some num numbers in a row must add up to total")
}

fn solution(num: i32, total: i32) -> Vec<i32> {
    let first = (total - num * (num - 1) / 2) / num;
    (first..first + num).collect()
}
