//! # 롤케이크 자르기
//!
//! - level: 2
//! - set: 연습문제
//!
//! Count the kinds in each prefix and in each suffix.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1_000_000;
const TOPPING: RangeInclusive<usize> = 1..=10_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let length = draw.size(LENGTH);
    let kinds = draw.kind(&[length, length / 3 + 1, 2, length / 6 + 1]).min(*TOPPING.end());
    let menu = draw.distinct(kinds, TOPPING);
    draw.list(length, |draw| draw.pick(&menu) as i32)
}

fn validate(topping: Vec<i32>) -> Validity {
    numbers_within("topping", &topping, LENGTH, TOPPING)
}

fn kinds_so_far<'a>(toppings: impl Iterator<Item = &'a i32>) -> Vec<i32> {
    let mut is_new = vec![true; TOPPING.end() + 1];
    let mut kinds = 0;
    let count = |&topping: &i32| {
        kinds += i32::from(std::mem::take(&mut is_new[topping as usize]));
        kinds
    };
    toppings.map(count).collect()
}

fn solution(topping: Vec<i32>) -> i32 {
    let left = kinds_so_far(topping.iter());
    let right = kinds_so_far(topping.iter().rev());
    let cuts = left.iter().zip(right.iter().rev().skip(1));
    cuts.filter(|(left, right)| left == right).count() as i32
}
