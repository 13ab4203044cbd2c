//! # 배열 만들기 2
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Each such number is 5 times a binary numeral read as a decimal one.

use crate::entry::*;

const VALUE: RangeInclusive<i32> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let end = |()| {
        let near = draw.pick(&zeros_and_fives()) + draw.int(-1..=1);
        if draw.chance(0.3) {
            near
        } else {
            draw.log_uniform(VALUE)
        }
    };
    let [one, other] = [(); 2].map(end);
    if draw.is_largest() {
        draw.interval(VALUE)
    } else {
        unordered(&one, &other)
    }
}

fn zeros_and_fives() -> Vec<i32> {
    let numbers = (1..).map(|bits| 5 * format!("{bits:b}").parse::<i32>().unwrap());
    numbers.take_while(|number| VALUE.contains(number)).collect()
}

fn validate(l: i32, r: i32) -> Validity {
    within("r", r, VALUE)?;
    within("l", l, 1..=r)
}

fn solution(l: i32, r: i32) -> Vec<i32> {
    let mut numbers = zeros_and_fives();
    numbers.retain(|number| (l..=r).contains(number));
    if numbers.is_empty() {
        vec![-1]
    } else {
        numbers
    }
}
