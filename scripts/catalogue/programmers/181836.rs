//! # 그림 확대
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=20;
const SCALE: RangeInclusive<i32> = 1..=10;
const PIXELS: &str = ".x";

fn generate(draw: &mut Draw) -> (Vec<String>, i32) {
    let width = draw.size(SIDE);
    (draw.list_of(SIDE, |draw| draw.string(width, PIXELS)), draw.int(SCALE))
}

fn validate(picture: Vec<String>, k: i32) -> Validity {
    rectangle::<u8>("picture", &picture, SIDE, SIDE)?;
    each_text_within("picture", &picture, SIDE, PIXELS)?;
    within("k", k, SCALE)
}

fn solution(picture: Vec<String>, k: i32) -> Vec<String> {
    let k = k as usize;
    let widened = |row: &str| String::from_iter(row.chars().flat_map(|pixel| vec![pixel; k]));
    picture.iter().flat_map(|row| vec![widened(row); k]).collect()
}
