//! # 예산
//!
//! - level: 1
//! - set: Summer/Winter Coding(~2018)

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const AMOUNT: RangeInclusive<i32> = 1..=100_000;
const BUDGET: RangeInclusive<i32> = 1..=10_000_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let d = draw.list_of(LENGTH, |draw| draw.int(AMOUNT));
    let totals = totals_of_cheapest(d.clone());
    let (some, all) = (draw.pick(&totals), totals[totals.len() - 1]);
    let any = draw.log_uniform(BUDGET);
    (d, draw.kind(&[some, some - 1, all, all + 1, any]).clamp(1, *BUDGET.end()))
}

fn totals_of_cheapest(mut d: Vec<i32>) -> Vec<i32> {
    d.sort();
    (1..=d.len()).map(|count| d[..count].iter().sum()).collect()
}

fn validate(d: Vec<i32>, budget: i32) -> Validity {
    numbers_within("d", &d, LENGTH, AMOUNT)?;
    within("budget", budget, BUDGET)
}

fn solution(d: Vec<i32>, budget: i32) -> i32 {
    totals_of_cheapest(d).partition_point(|&total| total <= budget) as i32
}
