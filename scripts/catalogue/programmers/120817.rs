//! # 배열의 평균값
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 0..=1000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let mut list = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    while !has_whole_or_half_mean(&list) {
        *list.iter_mut().max().unwrap() -= 1;
    }
    list
}

fn has_whole_or_half_mean(list: &[i32]) -> bool {
    2 * list.iter().sum::<i32>() % list.len() as i32 == 0
}

fn validate(numbers: Vec<i32>) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, VALUE)?;
    rule(has_whole_or_half_mean(&numbers), "the mean must end in .0 or .5")
}

fn solution(numbers: Vec<i32>) -> f64 {
    f64::from(numbers.iter().sum::<i32>()) / numbers.len() as f64
}
