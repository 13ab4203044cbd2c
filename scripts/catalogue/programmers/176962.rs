//! # 과제 진행하기
//!
//! - level: 2
//! - set: 연습문제
//!
//! Each minute goes to the unfinished task that began last.

use crate::entry::*;
use std::collections::HashMap;

const PLANS: RangeInclusive<usize> = 3..=1000;
const NAME: RangeInclusive<usize> = 2..=10;
const PLAYTIME: RangeInclusive<i32> = 1..=100;
const DAY: i32 = 24 * 60;

fn generate(draw: &mut Draw) -> Vec<Vec<String>> {
    let count = draw.size(PLANS);
    // Tasks about as long as the gaps are often resumed, and often end just as another begins.
    let (gap, longest) = draw.kind(&[(60, *PLAYTIME.end()), (3, 4), (2, 3), (10, 15), (4, 10)]);
    let span = (gap * count as i32).min(DAY);
    let any = draw.int(0..=DAY - span);
    let first = draw.pick(&[any, any, 0, DAY - span]);
    let starts = draw.distinct(count, first..first + span);
    let names = draw.unique(count, |draw| draw.string_of(NAME, LOWER));
    let plan = |(name, start): (String, i32)| {
        vec![name, clock(start.into()), draw.int(1..=longest).to_string()]
    };
    let mut plans = Vec::from_iter(names.into_iter().zip(starts).map(plan));
    draw.shuffle(&mut plans);
    plans
}

fn validate(plans: Vec<Vec<String>>) -> Validity {
    rectangle("plans", &plans, PLANS, 3..=3)?;
    for plan in &plans {
        text_within("a name", &plan[0], NAME, LOWER)?;
        text_within("a start", &plan[1], 5..=5, "0123456789:")?;
        within("a start's minutes", read_clock(&plan[1])?, 0..=DAY - 1)?;
        within("a playtime", read_number(&plan[2])?, PLAYTIME)?;
        rule(!plan[2].starts_with('0'), "a playtime may not begin with 0")?;
    }
    no_repeats("the names", plans.iter().map(|plan| &plan[0]))?;
    no_repeats("the starts", plans.iter().map(|plan| &plan[1]))
}

fn solution(plans: Vec<Vec<String>>) -> Vec<String> {
    let by_start: HashMap<_, _> =
        plans.iter().map(|it| (read_clock(&it[1]).unwrap(), it)).collect();
    let mut begun = Vec::new();
    let mut finished = Vec::new();
    for minute in 0..DAY {
        if let Some(plan) = by_start.get(&minute) {
            begun.push((plan[0].clone(), read_number(&plan[2]).unwrap()));
        }
        match begun.pop() {
            Some((name, 1)) => finished.push(name),
            Some((name, left)) => begun.push((name, left - 1)),
            None => {}
        }
    }
    finished.extend(begun.into_iter().rev().map(|(name, _)| name));
    finished
}
