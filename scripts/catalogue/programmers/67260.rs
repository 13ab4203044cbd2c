//! # [카카오 인턴] 동굴 탐험
//!
//! - level: 4
//! - set: 2020 카카오 인턴십
//! - efficiency: Tested
//!
//! A room opens once its parent and its key room are visited. The entrance too may need a key.

use crate::entry::*;

const ROOMS: RangeInclusive<usize> = 2..=200_000;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let n = draw.size(ROOMS);
    let mut path = edge_rows(draw.tree(n), 0);
    path.iter_mut().for_each(|edge| draw.shuffle(edge));
    // Pairs that follow one real tour can be kept. Turning some round may close a cycle.
    let graph = adjacency(n - 1, &path);
    let (mut tour, mut frontier) = (Vec::new(), vec![(0, 0)]);
    while !frontier.is_empty() {
        let (room, parent) = frontier.swap_remove(draw.int(0..frontier.len()));
        tour.push(room);
        frontier
            .extend(graph[room].iter().filter(|next| next.0 != parent).map(|next| (next.0, room)));
    }
    // Pairs of rooms that follow each other open only a little at a time.
    let mut times = Vec::from_iter(0..n);
    if draw.kind(&[true, false, true]) {
        draw.shuffle(&mut times);
    }
    let pair = |two: &[usize]| (tour[two[0].min(two[1])], tour[two[0].max(two[1])]);
    let mut order = edge_rows(times.chunks_exact(2).map(pair).collect(), 0);
    draw.shuffle(&mut order);
    order.truncate(draw.size(1..=n / 2));
    let turned = draw.kind(&[0, 0, 1, order.len(), order.len().div_ceil(2)]);
    order[..turned].iter_mut().for_each(|pair| pair.reverse());
    draw.shuffle(&mut order);
    (n as i32, path, order)
}

fn validate(n: i32, path: Vec<Vec<i32>>, order: Vec<Vec<i32>>) -> Validity {
    within("n", n, ROOMS)?;
    rectangle("path", &path, n - 1..=n - 1, 2..=2)?;
    connected("path", &path, 0..=n - 1)?;
    rectangle("order", &order, 1..=n / 2, 2..=2)?;
    each_within("order", order.iter().flatten(), 0..=n - 1)?;
    no_repeats("order", order.concat())
}

fn solution(n: i32, path: Vec<Vec<i32>>, order: Vec<Vec<i32>>) -> bool {
    let n = n as usize;
    let graph = adjacency(n - 1, &path);
    let (mut locks, mut unlocks) = (vec![1; n], vec![None; n]);
    for pair in order {
        unlocks[pair[0] as usize] = Some(pair[1] as usize);
        locks[pair[1] as usize] += 1;
    }
    let mut knocks = vec![0];
    while let Some(room) = knocks.pop() {
        locks[room] -= 1;
        if locks[room] == 0 {
            knocks.extend(graph[room].iter().map(|next| next.0).chain(unlocks[room]));
        }
    }
    locks.iter().all(|&left| left <= 0)
}
