//! # 세로 읽기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> (String, i32, i32) {
    let widest = draw.kind(&[*LENGTH.end(), 25, 4]);
    let m = draw.size(1..=widest);
    let rows = draw.size(1..=LENGTH.end() / m);
    (draw.string(rows * m, LOWER), m as i32, draw.int(1..=m as i32))
}

fn validate(my_string: String, m: i32, c: i32) -> Validity {
    text_within("my_string", &my_string, LENGTH, LOWER)?;
    within("m", m, 1..=my_string.len())?;
    rule(my_string.len().is_multiple_of(m as usize), "m must divide the length of my_string")?;
    within("c", c, 1..=m)
}

fn solution(my_string: String, m: i32, c: i32) -> String {
    my_string.chars().skip(c as usize - 1).step_by(m as usize).collect()
}
