//! # 음양 더하기
//!
//! - level: 1
//! - set: 월간 코드 챌린지 시즌2

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const VALUE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<bool>) {
    draw.list_of(LENGTH, |draw| (draw.int(VALUE), draw.pick(&[false, true]))).into_iter().unzip()
}

fn validate(absolutes: Vec<i32>, signs: Vec<bool>) -> Validity {
    numbers_within("absolutes", &absolutes, LENGTH, VALUE)?;
    length_within("signs", &signs, absolutes.len()..=absolutes.len())
}

fn solution(absolutes: Vec<i32>, signs: Vec<bool>) -> i32 {
    let signed = |(value, is_positive): (i32, bool)| if is_positive { value } else { -value };
    absolutes.into_iter().zip(signs).map(signed).sum()
}
