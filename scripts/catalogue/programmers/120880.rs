//! # 특이한 정렬
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 1..=10_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let (count, n) = (draw.size(LENGTH), draw.int(VALUE));
    // Close to n, many numbers are equally far from it.
    let reach = draw.kind(&[*VALUE.end(), count as i32]);
    (draw.distinct(count, (n - reach).max(1)..=(n + reach).min(*VALUE.end())), n)
}

fn validate(numlist: Vec<i32>, n: i32) -> Validity {
    numbers_within("numlist", &numlist, LENGTH, VALUE)?;
    no_repeats("numlist", numlist)?;
    within("n", n, VALUE)
}

fn solution(mut numlist: Vec<i32>, n: i32) -> Vec<i32> {
    numlist.sort_by_key(|&number| (number.abs_diff(n), -number));
    numlist
}
