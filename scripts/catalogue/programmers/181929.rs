//! # 원소들의 곱과 합
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: the two are never equal, for which no answer is given, and the product fits 32 bits.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=10;
const VALUE: RangeInclusive<i32> = 1..=9;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let num_list = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    let (product, square) = product_and_square(&num_list);
    draw.require(product != square && product <= i32::MAX.into());
    num_list
}

fn product_and_square(list: &[i32]) -> (i64, i64) {
    let wide = list.iter().copied().map(i64::from);
    (wide.clone().product(), wide.sum::<i64>().pow(2))
}

fn validate(num_list: Vec<i32>) -> Validity {
    numbers_within("num_list", &num_list, LENGTH, VALUE)
}

fn solution(num_list: Vec<i32>) -> i32 {
    let (product, square) = product_and_square(&num_list);
    i32::from(product < square)
}
