//! # 등굣길
//!
//! - level: 3
//! - set: 동적계획법(Dynamic Programming)
//! - efficiency: Tested
//!
//! The ways to a cell are those from above and from the left. A puddle gives its column first.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=100;
const PUDDLES: RangeInclusive<usize> = 0..=10;
const MODULUS: i32 = 1_000_000_007;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<Vec<i32>>) {
    let [m, n] = [(); 2].map(|()| draw.size(SIDE) as i32);
    draw.require(m * n > 1);
    let count = draw.size(PUDDLES).min((m * n / 5).max(1) as usize);
    let mut puddles = Vec::new();
    for _ in 0..count {
        // A puddle on the first row or column cuts off the rest of it.
        let puddle =
            Vec::from([m, n].map(|side| if draw.chance(0.1) { 1 } else { draw.int(1..=side) }));
        if puddle != [1, 1] && puddle != [m, n] && !puddles.contains(&puddle) {
            puddles.push(puddle);
        }
    }
    (m, n, puddles)
}

fn validate(m: i32, n: i32, puddles: Vec<Vec<i32>>) -> Validity {
    each_within("m and n", &[m, n], SIDE)?;
    rule(m * n > 1, "m and n may not both be 1")?;
    rectangle("puddles", &puddles, PUDDLES, 2..=2)?;
    for puddle in puddles {
        within("a puddle's column", puddle[0], 1..=m)?;
        within("a puddle's row", puddle[1], 1..=n)?;
        rule(puddle != [1, 1] && puddle != [m, n], "the home and the school must be dry")?;
    }
    Ok(())
}

fn solution(m: i32, n: i32, puddles: Vec<Vec<i32>>) -> i32 {
    let mut ways = vec![0; m as usize + 1];
    ways[1] = 1;
    for row in 1..=n {
        for column in 1..ways.len() {
            let is_wet = puddles.iter().any(|puddle| *puddle == [column as i32, row]);
            ways[column] = if is_wet { 0 } else { (ways[column] + ways[column - 1]) % MODULUS };
        }
    }
    ways[m as usize]
}
