//! # 중복된 숫자 개수
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 0..=1000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let (n, hits) = (draw.log_uniform(VALUE), draw.density());
    let array = draw.list_of(LENGTH, |draw| if draw.chance(hits) { n } else { draw.int(VALUE) });
    (array, n)
}

fn validate(array: Vec<i32>, n: i32) -> Validity {
    numbers_within("array", &array, LENGTH, VALUE)?;
    within("n", n, VALUE)
}

fn solution(array: Vec<i32>, n: i32) -> i32 {
    array.into_iter().filter(|&number| number == n).count() as i32
}
