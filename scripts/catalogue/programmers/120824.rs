//! # 짝수 홀수 개수
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 0..=1000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list_of(LENGTH, |draw| draw.int(VALUE))
}

fn validate(num_list: Vec<i32>) -> Validity {
    numbers_within("num_list", &num_list, LENGTH, VALUE)
}

fn solution(num_list: Vec<i32>) -> Vec<i32> {
    let odd: i32 = num_list.iter().map(|number| number % 2).sum();
    vec![num_list.len() as i32 - odd, odd]
}
