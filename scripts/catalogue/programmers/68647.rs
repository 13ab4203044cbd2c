//! # 짝수 행 세기
//!
//! - level: 4
//! - set: 월간 코드 챌린지 시즌1
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Column by column, count the arrays by how many of their rows are odd.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=300;
const MODULUS: i64 = 10_000_019;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    let ones = draw.kind(&[0.5, 0.5, 0.15, 0.85, 1.0]);
    let mut a = draw.grid(rows, columns, |draw| i32::from(draw.chance(ones)));
    // An odd number of ones always gives 0.
    if draw.kind(&[true, true, true, true, true, false]) {
        a[0][0] ^= a.iter().flatten().sum::<i32>() % 2;
    }
    a
}

fn validate(a: Vec<Vec<i32>>) -> Validity {
    rectangle("a", &a, SIDE, SIDE)?;
    each_within("a", a.iter().flatten(), 0..=1)
}

fn solution(a: Vec<Vec<i32>>) -> i32 {
    let rows = a.len();
    let mut choose = vec![vec![1; rows + 1]; rows + 1];
    for n in 2..=rows {
        for k in 1..n {
            choose[n][k] = (choose[n - 1][k - 1] + choose[n - 1][k]) % MODULUS;
        }
    }
    let mut ways = vec![1];
    for column in 0..a[0].len() {
        let ones = a.iter().filter(|row| row[column] == 1).count();
        let mut next = vec![0; rows + 1];
        for (odd, count) in ways.into_iter().enumerate().filter(|&(_, count)| count > 0) {
            for evened in ones.saturating_sub(rows - odd)..=ones.min(odd) {
                let placings = choose[odd][evened] * choose[rows - odd][ones - evened] % MODULUS;
                next[odd + ones - 2 * evened] += count * placings;
            }
        }
        ways = next.iter().map(|count| count % MODULUS).collect();
    }
    ways[0] as i32
}
