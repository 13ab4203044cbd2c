//! # 야근 지수
//!
//! - level: 3
//! - set: 연습문제
//! - efficiency: Tested
//!
//! Each hour goes to the largest task.

use crate::entry::*;
use std::collections::BinaryHeap;

const HOURS: RangeInclusive<i32> = 1..=1_000_000;
const TASKS: RangeInclusive<usize> = 1..=20_000;
const WORK: RangeInclusive<i32> = 1..=50_000;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    let largest = draw.kind(&[*WORK.end(), *WORK.end(), 100, 5]);
    let works = draw.list_of(TASKS, |draw| draw.int(1..=largest));
    let total: i32 = works.iter().sum();
    // Also just enough time for everything, or an hour more or less.
    let [few, some] = [draw.scaled_int(HOURS), draw.int(1..=total)];
    let about_all = total + draw.int(-1..=1);
    let n = draw.kind(&[few, some, about_all, some, few + total, some, few]);
    (n.clamp(1, *HOURS.end()), works)
}

fn validate(n: i32, works: Vec<i32>) -> Validity {
    within("n", n, HOURS)?;
    numbers_within("works", &works, TASKS, WORK)
}

fn solution(n: i32, works: Vec<i32>) -> i64 {
    let mut left = BinaryHeap::from(works);
    for _ in 0..n {
        *left.peek_mut().unwrap() -= 1;
    }
    left.iter().map(|&work| i64::from(work.max(0)).pow(2)).sum()
}
