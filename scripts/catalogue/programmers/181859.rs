//! # 배열 만들기 6
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(0..=1))
}

fn validate(arr: Vec<i32>) -> Validity {
    numbers_within("arr", &arr, LENGTH, 0..=1)
}

fn solution(arr: Vec<i32>) -> Vec<i32> {
    let mut stack = Vec::new();
    for bit in arr {
        if stack.last() == Some(&bit) {
            stack.pop();
        } else {
            stack.push(bit);
        }
    }
    if stack.is_empty() {
        vec![-1]
    } else {
        stack
    }
}
