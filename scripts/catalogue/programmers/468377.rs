//! # 힌트 스테이지
//!
//! - level: 2
//! - set: 2025 카카오 하반기 2차
//!
//! Try every set of bundles, and use as many hints as a stage allows.

use crate::entry::*;

const STAGES: RangeInclusive<usize> = 2..=16;
const COST: RangeInclusive<i32> = 1..=100_000;
const TICKETS: RangeInclusive<usize> = 1..=19;
const PRICE: RangeInclusive<i32> = 0..=1_000_000;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let n = draw.size(STAGES);
    let dearest = draw.pick(&[30, 1000, *COST.end()]);
    let cost = draw.list(n, |draw| {
        let mut row = draw.distinct(n, 1..=dearest);
        row.sort_by(|one, other| other.cmp(one));
        row
    });
    let any = draw.size(TICKETS);
    let tickets = draw.pick(&[1, 2, any, any]);
    // A price near what a bundle saves makes the choice a close one.
    let highest = draw.kind(&[dearest, dearest / 4, 0, dearest / 2, *PRICE.end()]);
    let bundle = |stage: i32| {
        let price = draw.int(0..=highest);
        [vec![price], draw.list(tickets, |draw| draw.int(stage + 1..=n as i32))].concat()
    };
    (cost, (1..n as i32).map(bundle).collect())
}

fn validate(cost: Vec<Vec<i32>>, hint: Vec<Vec<i32>>) -> Validity {
    let n = cost.len();
    rectangle("cost", &cost, STAGES, n..=n)?;
    each_within("cost", cost.iter().flatten(), COST)?;
    let falls = |row: &Vec<i32>| row.is_sorted_by(|one, next| one > next);
    rule(cost.iter().all(falls), "each row of cost must fall strictly")?;
    rectangle("hint", &hint, n - 1..=n - 1, 2..=TICKETS.end() + 1)?;
    for (stage, bundle) in (1..).zip(&hint) {
        within("a bundle's price", bundle[0], PRICE)?;
        each_within("a bundle's hints", &bundle[1..], stage + 1..=n)?;
    }
    Ok(())
}

fn solution(cost: Vec<Vec<i32>>, hint: Vec<Vec<i32>>) -> i32 {
    let total = |bought: usize| {
        let mut held = vec![0; cost.len()];
        let mut paid = 0;
        for (_, bundle) in hint.iter().enumerate().filter(|(at, _)| bought >> at & 1 == 1) {
            paid += bundle[0];
            bundle[1..].iter().for_each(|&stage| held[stage as usize - 1] += 1);
        }
        let stages = cost.iter().zip(held).map(|(row, hints)| row[hints.min(row.len() - 1)]);
        paid + stages.sum::<i32>()
    };
    (0..1 << hint.len()).map(total).min().unwrap()
}
