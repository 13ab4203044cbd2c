//! # 행렬과 연산
//!
//! - level: 4
//! - set: 2022 KAKAO TECH INTERNSHIP
//! - efficiency: Tested
//!
//! With the outer columns and the rest of each row as deques, an operation moves only their ends.

use crate::entry::*;
use std::collections::VecDeque;

const SIDE: RangeInclusive<usize> = 2..=50_000;
const MOST_CELLS: usize = 100_000;
const VALUE: RangeInclusive<i32> = 1..=1_000_000;
const OPERATIONS: RangeInclusive<usize> = 1..=100_000;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<String>) {
    // A thin matrix has the longest border.
    let tallest = draw.kind(&[*SIDE.end(), 2, MOST_CELLS.isqrt(), MOST_CELLS / 3]);
    let rows = draw.size(2..=tallest);
    let columns = draw.size(2..=MOST_CELLS / rows);
    let rc = draw.grid(rows, columns, |draw| draw.int(VALUE));
    let rotations = draw.kind(&[0.5, 0.9, 0.5, 0.2, 0.5]);
    let operation = |draw: &mut Draw| if draw.chance(rotations) { "Rotate" } else { "ShiftRow" };
    (rc, draw.list_of(OPERATIONS, |draw| operation(draw).to_string()))
}

fn validate(rc: Vec<Vec<i32>>, operations: Vec<String>) -> Validity {
    rectangle("rc", &rc, SIDE, SIDE)?;
    within("the number of cells", rc.len() * rc[0].len(), 4..=MOST_CELLS)?;
    each_within("rc", rc.iter().flatten(), VALUE)?;
    length_within("operations", &operations, OPERATIONS)?;
    let are_known = operations.iter().all(|name| name == "Rotate" || name == "ShiftRow");
    rule(are_known, "an operation must be Rotate or ShiftRow")
}

fn solution(rc: Vec<Vec<i32>>, operations: Vec<String>) -> Vec<Vec<i32>> {
    let bottom = rc.len() - 1;
    let mut inner = VecDeque::from_iter(rc.into_iter().map(VecDeque::from));
    let mut left = VecDeque::from_iter(inner.iter_mut().filter_map(VecDeque::pop_front));
    let mut right = VecDeque::from_iter(inner.iter_mut().filter_map(VecDeque::pop_back));
    for operation in operations {
        if operation == "Rotate" {
            inner[0].push_front(left.pop_front().unwrap());
            right.push_front(inner[0].pop_back().unwrap());
            inner[bottom].push_back(right.pop_back().unwrap());
            left.push_back(inner[bottom].pop_front().unwrap());
        } else {
            left.rotate_right(1);
            inner.rotate_right(1);
            right.rotate_right(1);
        }
    }
    let row = |at: usize| [&[left[at]], &*inner[at].make_contiguous(), &[right[at]]].concat();
    (0..=bottom).map(row).collect()
}
