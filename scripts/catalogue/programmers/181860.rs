//! # 빈 배열에 추가, 삭제하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 1..=9;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<bool>) {
    let arr = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    let adding = draw.kind(&[0.5, 0.2, 0.0]);
    let mut length = 0;
    let choose = |&number: &i32| {
        let adds = number > length || draw.chance(adding);
        length += if adds { 2 * number } else { -number };
        adds
    };
    let flag = arr.iter().map(choose).collect();
    (arr, flag)
}

fn build(arr: &[i32], flag: &[bool]) -> Option<Vec<i32>> {
    let mut built = Vec::new();
    for (&number, &adds) in arr.iter().zip(flag) {
        let count = number as usize;
        let length = if adds { built.len() + 2 * count } else { built.len().checked_sub(count)? };
        built.resize(length, number);
    }
    Some(built)
}

fn validate(arr: Vec<i32>, flag: Vec<bool>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)?;
    rule(arr.len() == flag.len(), "arr and flag must be equally long")?;
    rule(build(&arr, &flag).is_some(), "no step may remove more than there is")
}

fn solution(arr: Vec<i32>, flag: Vec<bool>) -> Vec<i32> {
    build(&arr, &flag).unwrap()
}
