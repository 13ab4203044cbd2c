//! # 배열 회전시키기
//!
//! - level: 0
//! - set: 코딩테스트 입문
//!
//! Assumed: the numbers are from -1,000 to 1,000.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 3..=20;
const VALUE: RangeInclusive<i32> = -1000..=1000;
const DIRECTIONS: [&str; 2] = ["left", "right"];

fn generate(draw: &mut Draw) -> (Vec<i32>, String) {
    (draw.list_of(LENGTH, |draw| draw.int(VALUE)), draw.pick(&DIRECTIONS).to_string())
}

fn validate(numbers: Vec<i32>, direction: String) -> Validity {
    length_within("numbers", &numbers, LENGTH)?;
    rule(DIRECTIONS.contains(&direction.as_str()), "direction must be left or right")
}

fn solution(mut numbers: Vec<i32>, direction: String) -> Vec<i32> {
    match direction.as_str() {
        "left" => numbers.rotate_left(1),
        _ => numbers.rotate_right(1),
    }
    numbers
}
