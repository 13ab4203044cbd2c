//! # 이어 붙인 수
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=10;
const DIGIT: RangeInclusive<i32> = 1..=9;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let length = draw.size(LENGTH);
    let mut list = draw.list(length - 2, |draw| draw.int(DIGIT));
    list.extend([draw.pick(&[1, 3, 5, 7, 9]), draw.pick(&[2, 4, 6, 8])]);
    draw.shuffle(&mut list);
    list
}

fn joined(digits: &[i32], parity: i32) -> i32 {
    digits.iter().filter(|&digit| digit % 2 == parity).fold(0, |number, digit| 10 * number + digit)
}

fn validate(num_list: Vec<i32>) -> Validity {
    numbers_within("num_list", &num_list, LENGTH, DIGIT)?;
    let has_both = num_list.iter().any(|digit| digit % 2 != num_list[0] % 2);
    rule(has_both, "num_list must have an odd number and an even one")
}

fn solution(num_list: Vec<i32>) -> i32 {
    joined(&num_list, 0) + joined(&num_list, 1)
}
