//! # 할인 행사
//!
//! - level: 2
//! - set: 연습문제
//!
//! Count each product in each window of ten days. Assumed: no product is wanted twice.

use crate::entry::*;

const MEMBERSHIP: usize = 10;
const DAYS: RangeInclusive<usize> = MEMBERSHIP..=100_000;
const NAME: RangeInclusive<usize> = 1..=12;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<i32>, Vec<String>) {
    let count = draw.int(1..=MEMBERSHIP);
    let products = draw.unique(count + 2, |draw| {
        let length = draw.int(NAME);
        draw.string(length, LOWER)
    });
    let extras = draw.partition(MEMBERSHIP - count, count);
    let number = Vec::from_iter(extras.iter().map(|&extra| extra as i32 + 1));
    // Repeating the shopping list makes every window match, but for the days that are spoilt.
    let mut cycle = Vec::from_iter((0..count).flat_map(|at| vec![at; extras[at] + 1]));
    draw.shuffle(&mut cycle);
    let spoilt = draw.kind(&[0.05, 0.0, 0.1, 0.02, 0.4]);
    let days = draw.size(DAYS);
    let offer = |day: usize| {
        let at = if draw.chance(spoilt) { draw.int(0..count + 2) } else { cycle[day % MEMBERSHIP] };
        products[at].clone()
    };
    (products[..count].to_vec(), number, (0..days).map(offer).collect())
}

fn validate(want: Vec<String>, number: Vec<i32>, discount: Vec<String>) -> Validity {
    numbers_within("number", &number, 1..=MEMBERSHIP, 1..=MEMBERSHIP)?;
    rule(want.len() == number.len(), "want and number must be equally long")?;
    rule(number.iter().sum::<i32>() == MEMBERSHIP as i32, "number must add up to 10")?;
    each_text_within("want", &want, NAME, LOWER)?;
    no_repeats("want", &want)?;
    length_within("discount", &discount, DAYS)?;
    each_text_within("discount", &discount, NAME, LOWER)
}

fn solution(want: Vec<String>, number: Vec<i32>, discount: Vec<String>) -> i32 {
    let has_all = |days: &&[String]| {
        let count = |product: &String| days.iter().filter(|&offer| offer == product).count() as i32;
        want.iter().map(count).eq(number.iter().copied())
    };
    discount.windows(MEMBERSHIP).filter(has_all).count() as i32
}
