//! # 경사로의 개수
//!
//! - level: 4
//! - set: 2023 현대모비스 알고리즘 경진대회 예선
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Count the routes of one round between each two cells, and raise that matrix to the power k.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 3..=8;
const HEIGHT: RangeInclusive<i32> = 0..=1000;
const SLOPES: RangeInclusive<usize> = 1..=100;
const SLOPE: RangeInclusive<i32> = -100..=100;
const ROUNDS: RangeInclusive<i32> = 1..=1_000_000_000;
const MODULUS: u64 = 1_000_000_007;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<i32>, i32) {
    let size = (draw.size(SIDE), draw.size(SIDE));
    let (levels, step) = (draw.kind(&[1, 2, 1, 4]), draw.log_uniform(1..=*SLOPE.end()));
    let step = step.min(SLOPE.end() / levels);
    let base = draw.int(0..=HEIGHT.end() - levels * step);
    let grid = draw.grid(size.0, size.1, |draw| base + step * draw.int(0..=levels));
    // The slopes are those of a real walk. One that returns can be repeated for ever.
    let returns = draw.kind(&[true, true, false]);
    let mut walk = vec![(draw.int(0..size.0), draw.int(0..size.1))];
    for _ in 0..draw.size(1..=SLOPES.end() / if returns { 2 } else { 1 }) {
        walk.push(draw.pick(&Vec::from_iter(neighbours(walk[walk.len() - 1], size))));
    }
    if returns {
        walk.extend(walk.clone().into_iter().rev().skip(1));
    }
    let d = walk.windows(2).map(|pair| slope(&grid, pair[0], pair[1])).collect();
    let k = if returns { draw.log_uniform(ROUNDS) } else { draw.int(1..=3) };
    (grid, d, k)
}

fn slope(grid: &[Vec<i32>], from: Cell, to: Cell) -> i32 {
    grid[to.0][to.1] - grid[from.0][from.1]
}

fn validate(grid: Vec<Vec<i32>>, d: Vec<i32>, k: i32) -> Validity {
    rectangle("grid", &grid, SIDE, SIDE)?;
    each_within("grid", grid.iter().flatten(), HEIGHT)?;
    numbers_within("d", &d, SLOPES, SLOPE)?;
    within("k", k, ROUNDS)
}

fn times(counts: &[u64], matrix: &[Vec<u64>]) -> Vec<u64> {
    let mut sums = vec![0; counts.len()];
    for (count, row) in counts.iter().zip(matrix).filter(|(&count, _)| count > 0) {
        for (sum, routes) in sums.iter_mut().zip(row) {
            *sum = (*sum + count * routes) % MODULUS;
        }
    }
    sums
}

fn solution(grid: Vec<Vec<i32>>, d: Vec<i32>, k: i32) -> i32 {
    let (n, m) = (grid.len(), grid[0].len());
    let drive = |counts: Vec<u64>, &wanted: &i32| {
        let arrivals = |to: Cell| {
            let sources = neighbours(to, (n, m)).filter(|&from| slope(&grid, from, to) == wanted);
            sources.map(|(row, column)| counts[row * m + column]).sum::<u64>() % MODULUS
        };
        (0..n * m).map(|at| arrivals((at / m, at % m))).collect()
    };
    let only = |start: usize| Vec::from_iter((0..n * m).map(|at| u64::from(at == start)));
    let mut matrix = Vec::from_iter((0..n * m).map(|start| d.iter().fold(only(start), drive)));
    let mut counts = vec![1; n * m];
    for bit in 0..=k.ilog2() {
        if k >> bit & 1 == 1 {
            counts = times(&counts, &matrix);
        }
        matrix = matrix.iter().map(|row| times(row, &matrix)).collect();
    }
    (counts.iter().sum::<u64>() % MODULUS) as i32
}
