//! # 날짜 비교하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: no date is February 29.

use crate::entry::*;

const YEAR: RangeInclusive<i32> = 0..=10_000;
const DAYS: [i32; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    // Dates often share a year or a month, so that each field gets to decide.
    let year = draw.log_uniform(YEAR);
    let month = draw.int(0..DAYS.len());
    let date = |()| {
        let year = if draw.chance(0.25) { draw.int(YEAR) } else { year };
        let month = if draw.chance(0.4) { draw.int(0..DAYS.len()) } else { month };
        vec![year, month as i32 + 1, draw.int(1..=DAYS[month])]
    };
    [(); 2].map(date).into()
}

fn validate(date1: Vec<i32>, date2: Vec<i32>) -> Validity {
    for date in [date1, date2] {
        length_within("a date", &date, 3..=3)?;
        within("a year", date[0], YEAR)?;
        within("a month", date[1], 1..=DAYS.len())?;
        within("a day", date[2], 1..=DAYS[date[1] as usize - 1].max(29))?;
    }
    Ok(())
}

fn solution(date1: Vec<i32>, date2: Vec<i32>) -> i32 {
    i32::from(date1 < date2)
}
