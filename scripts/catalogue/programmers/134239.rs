//! # 우박수열 정적분
//!
//! - level: 2
//! - set: 연습문제
//!
//! Every area is a multiple of 0.5, and so exact.

use crate::entry::*;

const START: RangeInclusive<i32> = 2..=10_000;
const RANGES: RangeInclusive<usize> = 1..=10_000;
const OFFSET: RangeInclusive<i32> = 0..=199;
const LARGEST_AREA: f64 = (1 << 27) as f64;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    let k = draw.log_uniform(START);
    let steps = strips(k).len() as i32;
    let mut ranges = draw.list_of(RANGES, |draw| {
        let (from, to) = draw.interval(0..=steps);
        let [any, other] = [draw.int(OFFSET), draw.int(OFFSET)];
        // Also an empty range, one reversed by a step, and ends that lie outside the graph.
        let ends =
            [(from, to), (from, to), (to, to), (to + 1, to), (any, to), (from, steps - other)];
        let (from, to) = draw.pick(&ends);
        vec![from.min(*OFFSET.end()), (to - steps).max(-OFFSET.end())]
    });
    let mut areas = solution(k, ranges.clone()).into_iter();
    ranges.retain(|_| areas.next() <= Some(LARGEST_AREA));
    draw.require(!ranges.is_empty());
    (k, ranges)
}

/// The area under each step.
fn strips(mut k: i32) -> Vec<f64> {
    let mut areas = Vec::new();
    while k > 1 {
        let next = if k % 2 == 0 { k / 2 } else { 3 * k + 1 };
        areas.push(f64::from(k + next) / 2.0);
        k = next;
    }
    areas
}

fn validate(k: i32, ranges: Vec<Vec<i32>>) -> Validity {
    within("k", k, START)?;
    rectangle("ranges", &ranges, RANGES, 2..=2)?;
    for range in &ranges {
        within("a", range[0], OFFSET)?;
        within("b", range[1], -OFFSET.end()..=0)?;
    }
    rule(solution(k, ranges).iter().all(|&area| area <= LARGEST_AREA), "no area may exceed 2^27")
}

fn solution(k: i32, ranges: Vec<Vec<i32>>) -> Vec<f64> {
    let strips = strips(k);
    let area = |range: &Vec<i32>| {
        let end = strips.len().checked_add_signed(range[1] as isize)?;
        // `sum` would give -0.0 for an empty range.
        Some(strips.get(range[0] as usize..end)?.iter().fold(0.0, |sum, strip| sum + strip))
    };
    ranges.iter().map(|range| area(range).unwrap_or(-1.0)).collect()
}
