//! # 최빈값 구하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=99;
const VALUE: RangeInclusive<i32> = 0..=999;

fn generate(draw: &mut Draw) -> Vec<i32> {
    // Among few values, lesser counts tie too.
    let variety = draw.kind(&[2, 4, 3, 8]);
    let values = draw.distinct(variety, VALUE);
    draw.list_of(LENGTH, |draw| draw.pick(&values))
}

fn validate(array: Vec<i32>) -> Validity {
    numbers_within("array", &array, LENGTH, VALUE)
}

fn solution(mut array: Vec<i32>) -> i32 {
    array.sort();
    let mut runs = Vec::from_iter(array.chunk_by(i32::eq));
    runs.sort_by_key(|run| run.len());
    let longest = runs.pop().unwrap();
    if runs.iter().any(|run| run.len() == longest.len()) {
        -1
    } else {
        longest[0]
    }
}
