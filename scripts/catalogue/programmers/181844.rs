//! # 배열의 원소 삭제하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let lengths = [draw.size(LENGTH), draw.size(LENGTH)];
    // Both lists come from one pool, so that they share numbers.
    let mut pool = draw.distinct(lengths[0] + lengths[1], VALUE);
    let arr = pool[..lengths[0]].to_vec();
    draw.shuffle(&mut pool);
    (arr, pool[..lengths[1]].to_vec())
}

fn validate(arr: Vec<i32>, delete_list: Vec<i32>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)?;
    no_repeats("arr", arr)?;
    numbers_within("delete_list", &delete_list, LENGTH, VALUE)?;
    no_repeats("delete_list", delete_list)
}

fn solution(mut arr: Vec<i32>, delete_list: Vec<i32>) -> Vec<i32> {
    arr.retain(|number| !delete_list.contains(number));
    arr
}
