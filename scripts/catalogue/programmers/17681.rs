//! # [1차] 비밀지도
//!
//! - level: 1
//! - set: 2018 KAKAO BLIND RECRUITMENT

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=16;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>, Vec<i32>) {
    let n = draw.size(SIDE);
    // Small numbers need blanks in front.
    let [arr1, arr2] = [(); 2].map(|()| draw.list(n, |draw| draw.log_uniform(0..1 << n)));
    (n as i32, arr1, arr2)
}

fn validate(n: i32, arr1: Vec<i32>, arr2: Vec<i32>) -> Validity {
    within("n", n, SIDE)?;
    numbers_within("arr1", &arr1, n..=n, 0..=(1 << n) - 1)?;
    numbers_within("arr2", &arr2, n..=n, 0..=(1 << n) - 1)
}

fn solution(n: i32, arr1: Vec<i32>, arr2: Vec<i32>) -> Vec<String> {
    let row = |walls: i32| (0..n).rev().map(move |bit| [' ', '#'][(walls >> bit & 1) as usize]);
    arr1.iter().zip(arr2).map(|(one, other)| row(one | other).collect()).collect()
}
