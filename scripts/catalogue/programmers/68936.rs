//! # 쿼드압축 후 개수 세기
//!
//! - level: 2
//! - set: 월간 코드 챌린지 시즌1
//!
//! Four quarters merge if each has become the same single number.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=1024;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let side = draw.size(SIDE).next_power_of_two();
    let splitting = draw.kind(&[1.0, 0.8, 0.6, 0.9]);
    let ones = draw.kind(&[0.5, 0.05, 0.5, 0.95, 0.5]);
    let mut arr = vec![vec![0; side]; side];
    let mut squares = vec![((0, 0), side)];
    while let Some((corner, side)) = squares.pop() {
        if side > 1 && draw.chance(splitting) {
            squares.extend(quarters(corner, side).map(|corner| (corner, side / 2)));
        } else {
            let value = i32::from(draw.chance(ones));
            for row in &mut arr[corner.0..][..side] {
                row[corner.1..][..side].fill(value);
            }
        }
    }
    arr
}

fn quarters((row, column): Cell, side: usize) -> [Cell; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)]
        .map(|(down, right)| (row + down * side / 2, column + right * side / 2))
}

fn validate(arr: Vec<Vec<i32>>) -> Validity {
    rectangle("arr", &arr, SIDE, arr.len()..=arr.len())?;
    rule(arr.len().is_power_of_two(), "the side must be a power of 2")?;
    each_within("arr", arr.iter().flatten(), 0..=1)
}

fn counts(arr: &[Vec<i32>], corner: Cell, side: usize) -> [i32; 2] {
    if side == 1 {
        let value = arr[corner.0][corner.1];
        return [1 - value, value];
    }
    let parts = quarters(corner, side).map(|corner| counts(arr, corner, side / 2));
    match [0, 1].map(|value| parts.iter().map(|part| part[value]).sum()) {
        [_, 0] => [1, 0],
        [0, _] => [0, 1],
        mixed => mixed,
    }
}

fn solution(arr: Vec<Vec<i32>>) -> Vec<i32> {
    counts(&arr, (0, 0), arr.len()).to_vec()
}
