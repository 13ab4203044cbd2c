//! # 등차수열의 특정한 항만 더하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<bool>) {
    let (length, density) = (draw.size(LENGTH), draw.density());
    let mut included = draw.list(length, |draw| draw.chance(density));
    included[draw.int(0..length)] = true;
    (draw.int(VALUE), draw.int(VALUE), included)
}

fn validate(a: i32, d: i32, included: Vec<bool>) -> Validity {
    each_within("a and d", &[a, d], VALUE)?;
    length_within("included", &included, LENGTH)?;
    rule(included.contains(&true), "some term must be included")
}

fn solution(a: i32, d: i32, included: Vec<bool>) -> i32 {
    (0..).zip(included).filter(|&(_, counts)| counts).map(|(at, _)| a + d * at).sum()
}
