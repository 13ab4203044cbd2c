//! # 이중우선순위큐
//!
//! - level: 3
//! - set: 힙(Heap)
//!
//! Assumed: numbers have at most six digits. The site accepts deleting by a pass over the queue, so
//! inputs stop at 100,000 operations and a queue of 1,000.

use crate::entry::*;
use std::collections::BTreeSet;

const OPERATIONS: RangeInclusive<usize> = 1..=1_000_000;
const GENERATED: RangeInclusive<usize> = 1..=100_000;
const LONGEST_QUEUE: usize = 1000;
const FARTHEST: i32 = 999_999;

fn generate(draw: &mut Draw) -> Vec<String> {
    // Repeats, and a queue that empties and fills again, put two heaps out of step.
    let values = draw.kind(&[-FARTHEST..=FARTHEST, -3..=3, 1..=120, -120..=-1]);
    let inserts = draw.kind(&[0.7, 0.55, 0.6]);
    let count = (draw.size(GENERATED) * draw.pick(&[1, 2])).min(*GENERATED.end());
    let mut queued = 0;
    draw.list(count, |draw| {
        if queued < LONGEST_QUEUE && draw.chance(inserts) {
            queued += 1;
            format!("I {}", draw.int(values.clone()))
        } else {
            queued = queued.saturating_sub(1);
            if draw.chance(0.5) { "D 1" } else { "D -1" }.to_string()
        }
    })
}

fn validate(operations: Vec<String>) -> Validity {
    length_within("operations", &operations, OPERATIONS)?;
    operations.iter().try_for_each(|operation| match operation.split_once(' ') {
        Some(("I", number)) => within("a number", read_number(number)?, i32::MIN..=i32::MAX),
        Some(("D", "1" | "-1")) => Ok(()),
        _ => Err(format!("{operation:?} is not an operation")),
    })
}

fn solution(operations: Vec<String>) -> Vec<i32> {
    // The time of insertion keeps equal numbers apart.
    let mut queue: BTreeSet<(i32, usize)> = BTreeSet::new();
    for (time, operation) in operations.iter().enumerate() {
        match operation.as_str() {
            "D 1" => _ = queue.pop_last(),
            "D -1" => _ = queue.pop_first(),
            _ => _ = queue.insert((operation[2..].parse().unwrap(), time)),
        }
    }
    [queue.last(), queue.first()].map(|end| end.map_or(0, |&(number, _)| number)).to_vec()
}
