//! # 길이에 따른 연산
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=20;
const VALUE: RangeInclusive<i32> = 1..=9;
const MOST_FACTORS: usize = 10;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let any = draw.size(LENGTH);
    let length = draw.kind(&[any, MOST_FACTORS, any, MOST_FACTORS + 1]);
    let mut list = draw.list(length, |draw| draw.int(VALUE));
    while product(&list).is_none() {
        *list.iter_mut().max().unwrap() /= 2;
    }
    list
}

fn product(list: &[i32]) -> Option<i32> {
    list.iter().copied().try_fold(1, i32::checked_mul)
}

fn validate(num_list: Vec<i32>) -> Validity {
    numbers_within("num_list", &num_list, LENGTH, VALUE)?;
    rule(product(&num_list).is_some(), "the product must fit 32 bits")
}

fn solution(num_list: Vec<i32>) -> i32 {
    if num_list.len() > MOST_FACTORS {
        num_list.iter().sum()
    } else {
        num_list.iter().product()
    }
}
