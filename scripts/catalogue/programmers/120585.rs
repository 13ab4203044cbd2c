//! # 머쓱이보다 키 큰 사람
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const FRIENDS: RangeInclusive<usize> = 1..=100;
const HEIGHT: RangeInclusive<i32> = 1..=200;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let array = draw.list_of(FRIENDS, |draw| draw.int(HEIGHT));
    let height = if draw.chance(0.4) { draw.pick(&array) } else { draw.int(HEIGHT) };
    (array, height)
}

fn validate(array: Vec<i32>, height: i32) -> Validity {
    numbers_within("array", &array, FRIENDS, HEIGHT)?;
    within("height", height, HEIGHT)
}

fn solution(array: Vec<i32>, height: i32) -> i32 {
    array.iter().filter(|&&other| other > height).count() as i32
}
