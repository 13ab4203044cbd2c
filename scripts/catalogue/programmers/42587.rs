//! # 프로세스
//!
//! - level: 2
//! - set: 스택/큐

use crate::entry::*;
use std::collections::VecDeque;

const PROCESSES: RangeInclusive<usize> = 1..=100;
const PRIORITY: RangeInclusive<i32> = 1..=9;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    // Among few priorities, the order depends on where the queue last stopped.
    let (low, high) = draw.kind(&[(1, 9), (1, 9), (1, 3), (8, 9)]);
    let priorities = draw.list_of(PROCESSES, |draw| draw.int(low..=high));
    let location = draw.int(0..priorities.len() as i32);
    (priorities, location)
}

fn validate(priorities: Vec<i32>, location: i32) -> Validity {
    numbers_within("priorities", &priorities, PROCESSES, PRIORITY)?;
    within("location", location, 0..=priorities.len() - 1)
}

fn solution(priorities: Vec<i32>, location: i32) -> i32 {
    let mut queue = VecDeque::from_iter(0..priorities.len());
    while let Some(process) = queue.pop_front() {
        if queue.iter().any(|&other| priorities[other] > priorities[process]) {
            queue.push_back(process);
        } else if process == location as usize {
            break;
        }
    }
    (priorities.len() - queue.len()) as i32
}
