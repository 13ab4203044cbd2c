//! # 뒤에 있는 큰 수 찾기
//!
//! - level: 2
//! - set: 연습문제
//!
//! A stack holds the places that still wait for a greater number.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 4..=1_000_000;
const VALUE: RangeInclusive<i32> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let mut numbers = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    if draw.kind(&[false, false, true]) {
        // A long fall and then a rise is the worst case for scanning ahead.
        numbers.sort_by(|one, other| other.cmp(one));
        numbers.rotate_left(1);
    }
    numbers
}

fn validate(numbers: Vec<i32>) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, VALUE)
}

fn solution(numbers: Vec<i32>) -> Vec<i32> {
    let mut greater = vec![-1; numbers.len()];
    let mut waiting: Vec<usize> = Vec::new();
    for (at, &number) in numbers.iter().enumerate() {
        while waiting.last().is_some_and(|&top| numbers[top] < number) {
            greater[waiting.pop().unwrap()] = number;
        }
        waiting.push(at);
    }
    greater
}
