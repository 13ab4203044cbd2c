//! # 택배상자
//!
//! - level: 2
//! - set: 연습문제
//!
//! The second belt is a stack, and every box may as well pass through it.

use crate::entry::*;

const BOXES: RangeInclusive<usize> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let count = draw.size(BOXES);
    // A random order fails at once, so begin with one that a stack can make.
    let unloading = draw.kind(&[0.5, 0.0, 0.3, 1.0, 0.6]);
    let (mut order, mut stack) = (Vec::new(), Vec::new());
    for number in 1..=count as i32 {
        stack.push(number);
        while !stack.is_empty() && draw.chance(unloading) {
            order.extend(stack.pop());
        }
    }
    order.extend(stack.iter().rev());
    let (one, other) = draw.interval(0..count);
    match draw.kind(&["possible", "swapped", "shuffled end"]) {
        "swapped" => order.swap(one, other),
        "shuffled end" => draw.shuffle(&mut order[one..]),
        _ => {}
    }
    order
}

fn validate(order: Vec<i32>) -> Validity {
    numbers_within("order", &order, BOXES, 1..=order.len())?;
    no_repeats("order", order)
}

fn solution(order: Vec<i32>) -> i32 {
    let mut stack = Vec::new();
    let mut loaded = 0;
    for number in 1..=order.len() as i32 {
        stack.push(number);
        while stack.last().is_some_and(|&top| top == order[loaded]) {
            stack.pop();
            loaded += 1;
        }
    }
    loaded as i32
}
