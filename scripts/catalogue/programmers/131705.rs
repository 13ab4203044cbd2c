//! # 삼총사
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 3..=13;
const VALUE: RangeInclusive<i32> = -1000..=1000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    // A few multiples of one step often add up to 0.
    let reach = draw.kind(&[2, 5, 1, *VALUE.end()]);
    let step = draw.log_uniform(1..=VALUE.end() / reach);
    draw.list_of(LENGTH, |draw| step * draw.int(-reach..=reach))
}

fn validate(number: Vec<i32>) -> Validity {
    numbers_within("number", &number, LENGTH, VALUE)
}

fn solution(number: Vec<i32>) -> i32 {
    let mut count = 0;
    for (last, third) in number.iter().enumerate() {
        for (middle, second) in number[..last].iter().enumerate() {
            count += number[..middle].iter().filter(|&first| first + second + third == 0).count();
        }
    }
    count as i32
}
