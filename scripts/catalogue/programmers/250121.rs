//! # [PCCE 기출문제] 10번 / 데이터 분석
//!
//! - level: 1
//! - set: PCCE 기출문제

use crate::entry::*;

const ROWS: RangeInclusive<usize> = 1..=500;
const FIELDS: [&str; 4] = ["code", "date", "maximum", "remain"];
const RANGES: [RangeInclusive<i32>; 4] =
    [1..=100_000, 20_000_101..=29_991_231, 1..=10_000, 1..=10_000];

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, String, i32, String) {
    let [ext, sort_by] = [(); 2].map(|()| draw.int(0..FIELDS.len()));
    let row = |draw: &mut Draw| {
        let date = 10_000 * draw.int(2000..=2999) + 100 * draw.int(1..=12) + draw.int(1..=28);
        let (remain, maximum) = draw.interval(RANGES[2].clone());
        vec![draw.int(RANGES[0].clone()), date, maximum, remain]
    };
    let count = draw.size(ROWS);
    let data = draw.unique_by(count, row, |row| row[sort_by]);
    // A limit that some row meets exactly must leave that row out.
    let mut limits = Vec::from_iter(data.iter().map(|row| row[ext]).chain([*RANGES[ext].end()]));
    limits.retain(|&limit| data.iter().any(|row| row[ext] < limit));
    draw.require(!limits.is_empty());
    (data, FIELDS[ext].to_string(), draw.pick(&limits), FIELDS[sort_by].to_string())
}

fn column(field: &str) -> Result<usize, String> {
    FIELDS.iter().position(|&it| it == field).ok_or_else(|| format!("{field:?} is not a field"))
}

fn is_date(date: i32) -> bool {
    let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    let days = [0, 31, 28 + i32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    days.get(month as usize).is_some_and(|&last| (1..=last).contains(&day))
}

fn validate(data: Vec<Vec<i32>>, ext: String, val_ext: i32, sort_by: String) -> Validity {
    rectangle("data", &data, ROWS, 4..=4)?;
    for row in &data {
        (0..4).try_for_each(|at| within(FIELDS[at], row[at], RANGES[at].clone()))?;
        rule(is_date(row[1]), "each date must exist")?;
        rule(row[3] <= row[2], "remain may not exceed maximum")?;
    }
    let (ext, sort_by) = (column(&ext)?, column(&sort_by)?);
    within("val_ext", val_ext, RANGES[ext].clone())?;
    rule(data.iter().any(|row| row[ext] < val_ext), "some row must be below val_ext")?;
    no_repeats("the sort_by column", data.iter().map(|row| row[sort_by]))
}

fn solution(mut data: Vec<Vec<i32>>, ext: String, val_ext: i32, sort_by: String) -> Vec<Vec<i32>> {
    let [ext, sort_by] = [ext, sort_by].map(|field| column(&field).unwrap());
    data.retain(|row| row[ext] < val_ext);
    data.sort_by_key(|row| row[sort_by]);
    data
}
