//! # 2차원으로 만들기
//!
//! - level: 0
//! - set: 코딩테스트 입문
//!
//! Assumed: the numbers are from 0 to 1,000.

use crate::entry::*;

const LONGEST: usize = 150;
const VALUE: RangeInclusive<i32> = 0..=1000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let widest = draw.kind(&[LONGEST / 2, 10, 2]);
    let n = draw.size(2..=widest);
    let rows = draw.size(2..=LONGEST / n);
    (draw.list(rows * n, |draw| draw.int(VALUE)), n as i32)
}

fn validate(num_list: Vec<i32>, n: i32) -> Validity {
    length_within("num_list", &num_list, 0..=LONGEST)?;
    within("n", n, 2..=num_list.len() as i32 - 1)?;
    rule(num_list.len().is_multiple_of(n as usize), "n must divide the length of num_list")
}

fn solution(num_list: Vec<i32>, n: i32) -> Vec<Vec<i32>> {
    num_list.chunks(n as usize).map(Vec::from).collect()
}
