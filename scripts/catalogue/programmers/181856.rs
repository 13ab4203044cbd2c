//! # 배열 비교하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let [arr1, any] = [(); 2].map(|()| draw.list_of(LENGTH, |draw| draw.int(VALUE)));
    let as_long = draw.list(arr1.len(), |draw| draw.int(VALUE));
    let mut shuffled = arr1.clone();
    draw.shuffle(&mut shuffled);
    (arr1, draw.kind(&[any, as_long, shuffled]))
}

fn validate(arr1: Vec<i32>, arr2: Vec<i32>) -> Validity {
    numbers_within("arr1", &arr1, LENGTH, VALUE)?;
    numbers_within("arr2", &arr2, LENGTH, VALUE)
}

fn solution(arr1: Vec<i32>, arr2: Vec<i32>) -> i32 {
    let [one, other] = [arr1, arr2].map(|list| (list.len(), list.iter().sum::<i32>()));
    one.cmp(&other) as i32
}
