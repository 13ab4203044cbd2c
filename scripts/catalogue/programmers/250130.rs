//! # [PCCE 기출문제] 4번 / 저축
//!
//! - level: 0
//! - set: PCCE 기출문제
//! - form: Stdio
//! - unconfirmed: only one accepted solution was found, and it agrees

use crate::entry::*;

const START: RangeInclusive<i64> = 0..=99;
const SAVING: RangeInclusive<i64> = 1..=25;

fn generate(draw: &mut Draw) -> String {
    let (before, after) = draw.interval(SAVING);
    format!("{}\n{before}\n{after}\n", draw.int(START))
}

fn read_amounts(input: &str) -> Result<[i64; 3], String> {
    let numbers: Result<Vec<_>, _> = input.split_whitespace().map(read_number).collect();
    numbers?.try_into().map_err(|_| "there must be three numbers".to_string())
}

fn validate(input: &str) -> Validity {
    let [start, before, after] = read_amounts(input)?;
    within("start", start, START)?;
    within("after", after, SAVING)?;
    within("before", before, 1..=after)
}

fn solution(input: &str) -> String {
    let [mut saved, before, after] = read_amounts(input).unwrap();
    let mut months = 1;
    while saved < 100 {
        saved += if saved < 70 { before } else { after };
        months += 1;
    }
    format!("{months}\n")
}
