//! # 리스트 자르기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const MODE: RangeInclusive<i32> = 1..=4;
const STEP: RangeInclusive<i32> = 1..=3;
const LENGTH: RangeInclusive<usize> = 5..=30;
const VALUE: RangeInclusive<i32> = 0..=100;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>, Vec<i32>) {
    let list = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    let (a, b) = draw.interval(0..list.len() as i32);
    (draw.int(MODE), vec![a, b, draw.int(STEP)], list)
}

fn validate(n: i32, slicer: Vec<i32>, num_list: Vec<i32>) -> Validity {
    within("n", n, MODE)?;
    numbers_within("num_list", &num_list, LENGTH, VALUE)?;
    length_within("slicer", &slicer, 3..=3)?;
    within("b", slicer[1], 0..=num_list.len() - 1)?;
    within("a", slicer[0], 0..=slicer[1])?;
    within("c", slicer[2], STEP)
}

fn solution(n: i32, slicer: Vec<i32>, num_list: Vec<i32>) -> Vec<i32> {
    let [a, b, c] = [0, 1, 2].map(|at| slicer[at] as usize);
    match n {
        1 => num_list[..=b].to_vec(),
        2 => num_list[a..].to_vec(),
        3 => num_list[a..=b].to_vec(),
        _ => num_list[a..=b].iter().copied().step_by(c).collect(),
    }
}
