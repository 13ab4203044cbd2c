//! # [PCCE 기출문제] 10번 / 공원
//!
//! - level: 1
//! - set: PCCE 기출문제
//!
//! Find the largest free square, from the ones that end at each cell.

use crate::entry::*;

const MATS: RangeInclusive<usize> = 1..=10;
const MAT: RangeInclusive<usize> = 1..=20;
const SIDE: RangeInclusive<usize> = 1..=50;
const FREE: &str = "-1";

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<Vec<String>>) {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    let taken = draw.density();
    let cell =
        |draw: &mut Draw| if draw.chance(taken) { draw.string(1, UPPER) } else { FREE.to_string() };
    let mut park = draw.grid(rows, columns, cell);
    // A free square, often against an edge, that some mat only just fits or misses.
    let side = draw.int(0..=rows.min(columns).min(*MAT.end()));
    let (top, left) = (draw.int(0..=rows - side), draw.int(0..=columns - side));
    for row in &mut park[top..top + side] {
        row[left..left + side].fill(FREE.to_string());
    }
    let count = draw.size(MATS);
    let largest = draw.pick(&[side + 1, side + 2, *MAT.end()]).clamp(count, *MAT.end());
    (draw.distinct(count, 1..=largest as i32), park)
}

fn validate(mats: Vec<i32>, park: Vec<Vec<String>>) -> Validity {
    numbers_within("mats", &mats, MATS, MAT)?;
    no_repeats("mats", mats)?;
    rectangle("park", &park, SIDE, SIDE)?;
    each_text_within("park", park.iter().flatten().filter(|&cell| cell != FREE), 1..=1, LETTERS)
}

fn solution(mats: Vec<i32>, park: Vec<Vec<String>>) -> i32 {
    let mut sides = vec![vec![0; park[0].len() + 1]; park.len() + 1];
    for (y, row) in park.iter().enumerate() {
        for x in (0..row.len()).filter(|&x| row[x] == FREE) {
            sides[y + 1][x + 1] = 1 + sides[y][x].min(sides[y][x + 1]).min(sides[y + 1][x]);
        }
    }
    let largest = sides.concat().into_iter().max().unwrap();
    mats.into_iter().filter(|&mat| mat <= largest).max().unwrap_or(-1)
}
