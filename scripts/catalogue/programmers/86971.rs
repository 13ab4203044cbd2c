//! # 전력망을 둘로 나누기
//!
//! - level: 2
//! - set: 완전탐색

use crate::entry::*;

const TOWERS: RangeInclusive<usize> = 2..=100;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    let n = draw.size(TOWERS);
    let mut wires = edge_rows(draw.tree(n), 1);
    wires.iter_mut().for_each(|wire| wire.sort());
    (n as i32, wires)
}

fn validate(n: i32, wires: Vec<Vec<i32>>) -> Validity {
    within("n", n, TOWERS)?;
    rectangle("wires", &wires, n - 1..=n - 1, 2..=2)?;
    rule(wires.iter().all(|wire| wire[0] < wire[1]), "a wire must name its lower tower first")?;
    connected("wires", &wires, 1..=n)
}

fn solution(n: i32, wires: Vec<Vec<i32>>) -> i32 {
    let difference = |cut: usize| {
        let rest = [&wires[..cut], &wires[cut + 1..]].concat();
        let reached = costs_from(1, &adjacency(n as usize, &rest)).iter().flatten().count();
        (n - 2 * reached as i32).abs()
    };
    (0..wires.len()).map(difference).min().unwrap()
}
