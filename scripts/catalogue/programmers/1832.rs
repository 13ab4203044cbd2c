//! # 보행자 천국
//!
//! - level: 3
//! - set: 2017 카카오코드 예선
//!
//! Count the routes that leave each cell downwards and rightwards apart.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=500;
const MODULUS: i32 = 20_170_805;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<Vec<i32>>) {
    let (m, n) = (draw.size(SIDE), draw.size(SIDE));
    let closed = draw.kind(&[0.0, 0.05, 0.15]);
    let straight = draw.kind(&[0.1, 0.3, 0.0, 0.7]);
    let cell = |draw: &mut Draw| {
        if draw.chance(closed) {
            1
        } else {
            2 * i32::from(draw.chance(straight))
        }
    };
    let mut city_map = draw.grid(m, n, cell);
    city_map[0][0] = 0;
    city_map[m - 1][n - 1] = 0;
    (m as i32, n as i32, city_map)
}

fn validate(m: i32, n: i32, city_map: Vec<Vec<i32>>) -> Validity {
    each_within("m and n", &[m, n], SIDE)?;
    rectangle("city_map", &city_map, m..=m, n..=n)?;
    let cells = city_map.concat();
    each_within("city_map", &cells, 0..=2)?;
    rule(cells[0] == 0 && cells.ends_with(&[0]), "the start and the goal must be 0")
}

fn solution(m: i32, n: i32, city_map: Vec<Vec<i32>>) -> i32 {
    let mut downwards = vec![0; n as usize];
    downwards[0] = 1;
    for row in &city_map[..m as usize] {
        let mut rightwards = 0;
        for (&cell, down) in row.iter().zip(&mut downwards) {
            if cell != 2 {
                rightwards = if cell == 1 { 0 } else { (rightwards + *down) % MODULUS };
                *down = rightwards;
            }
        }
    }
    downwards[n as usize - 1]
}
