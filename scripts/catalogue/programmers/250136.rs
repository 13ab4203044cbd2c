//! # [PCCP 기출문제] 2번 / 석유 시추
//!
//! - level: 2
//! - set: PCCP 기출문제
//! - efficiency: Tested
//!
//! Flood each pool once, and add its size to every column that it spans.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=500;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    // One wide pool is the worst case for a flood from each column. Near 0.6, pools wind.
    let oil = draw.kind(&[0.6, 1.0, 0.4, 0.8, 0.5, 0.1]);
    draw.grid(rows, columns, |draw| i32::from(draw.chance(oil)))
}

fn validate(land: Vec<Vec<i32>>) -> Validity {
    rectangle("land", &land, SIDE, SIDE)?;
    each_within("land", land.iter().flatten(), 0..=1)
}

fn solution(mut land: Vec<Vec<i32>>) -> i32 {
    let (rows, columns) = (land.len(), land[0].len());
    let mut yields = vec![0; columns];
    for start in (0..rows * columns).map(|at| (at / columns, at % columns)) {
        let (mut size, mut left, mut right) = (0, start.1, start.1);
        let mut pending = vec![start];
        while let Some((row, column)) = pending.pop() {
            if std::mem::take(&mut land[row][column]) == 1 {
                size += 1;
                left = left.min(column);
                right = right.max(column);
                pending.extend(neighbours((row, column), (rows, columns)));
            }
        }
        yields[left..=right].iter_mut().for_each(|oil| *oil += size);
    }
    yields.into_iter().max().unwrap()
}
