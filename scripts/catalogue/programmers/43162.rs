//! # 네트워크
//!
//! - level: 3
//! - set: 깊이/너비 우선 탐색(DFS/BFS)
//!
//! Counts connected parts by union-find. Assumed: the matrix is symmetric.

use crate::entry::*;

const COMPUTERS: RangeInclusive<usize> = 1..=200;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    let n = draw.size(COMPUTERS);
    // Sparse links make long chains, which a union-find that skips the last `find` miscounts.
    let any = draw.density();
    let density = draw.kind(&[1.0 / n as f64, 2.0 / n as f64, any]);
    let mut computers = draw.grid(n, n, |draw| i32::from(draw.chance(density)));
    mirror(&mut computers);
    for (at, row) in computers.iter_mut().enumerate() {
        row[at] = 1;
    }
    (n as i32, computers)
}

fn validate(n: i32, computers: Vec<Vec<i32>>) -> Validity {
    within("n", n, COMPUTERS)?;
    rectangle("computers", &computers, n..=n, n..=n)?;
    each_within("computers", computers.iter().flatten(), 0..=1)?;
    let mut mirrored = computers.clone();
    mirror(&mut mirrored);
    rule(mirrored == computers, "computers must be symmetric")?;
    rule((0..n as usize).all(|at| computers[at][at] == 1), "the diagonal must hold 1")
}

fn solution(n: i32, computers: Vec<Vec<i32>>) -> i32 {
    let mut sets = DisjointSets::new(n as usize);
    let mut networks = n;
    for (one, row) in computers.iter().enumerate() {
        for other in (0..one).filter(|&other| row[other] == 1) {
            networks -= i32::from(sets.join(one, other));
        }
    }
    networks
}
