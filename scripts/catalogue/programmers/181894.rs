//! # 2의 영역
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;
const VALUE: RangeInclusive<i32> = 1..=10;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let twos = draw.kind(&[0.0, 0.1, 0.4]);
    draw.list_of(LENGTH, |draw| if draw.chance(twos) { 2 } else { draw.int(VALUE) })
}

fn validate(arr: Vec<i32>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)
}

fn solution(arr: Vec<i32>) -> Vec<i32> {
    let is_two = |&number: &i32| number == 2;
    match (arr.iter().position(is_two), arr.iter().rposition(is_two)) {
        (Some(first), Some(last)) => arr[first..=last].to_vec(),
        _ => vec![-1],
    }
}
