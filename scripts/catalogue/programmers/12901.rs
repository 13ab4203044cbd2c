//! # 2016년
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const MONTHS: [i32; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const WEEKDAYS: [&str; 7] = ["FRI", "SAT", "SUN", "MON", "TUE", "WED", "THU"];

fn generate(draw: &mut Draw) -> (i32, i32) {
    let month = draw.int(1..=MONTHS.len());
    (month as i32, draw.int(1..=MONTHS[month - 1]))
}

fn validate(a: i32, b: i32) -> Validity {
    within("a", a, 1..=MONTHS.len())?;
    within("b", b, 1..=MONTHS[a as usize - 1])
}

fn solution(a: i32, b: i32) -> String {
    let days_before = MONTHS[..a as usize - 1].iter().sum::<i32>() + b - 1;
    WEEKDAYS[days_before as usize % 7].to_string()
}
