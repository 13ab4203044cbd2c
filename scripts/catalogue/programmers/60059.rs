//! # 자물쇠와 열쇠
//!
//! - level: 3
//! - set: 2020 KAKAO BLIND RECRUITMENT
//!
//! Try every turn and shift. A lock with no hole opens with the key held beside it.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 3..=20;

type Grid = Vec<Vec<i32>>;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let n = draw.size(SIDE);
    let any = draw.int(*SIDE.start()..=n);
    let m = draw.kind(&[n, any]);
    let bumps = draw.pick(&[0.2, 0.5, 0.5, 0.8]);
    let mut key = draw.grid(m, m, |draw| i32::from(draw.chance(bumps)));
    // The key may overlap the lock by as little as one corner.
    let shifts = Vec::from_iter(1 - m as i32..n as i32);
    let mut lock = lock_for(&key, n, draw.pick(&shifts), draw.pick(&shifts));
    for _ in 0..draw.kind(&[1, 0, 2, 0, 4]) {
        lock[draw.int(0..n)][draw.int(0..n)] ^= 1;
    }
    for _ in 0..draw.int(0..4) {
        key = turned(&key);
    }
    if draw.chance(0.1) {
        key.reverse();
    }
    (key, lock)
}

fn turned(key: &Grid) -> Grid {
    (0..key.len()).map(|column| key.iter().rev().map(|row| row[column]).collect()).collect()
}

/// The lock of this side that the key opens when it is shifted so.
fn lock_for(key: &Grid, side: usize, down: i32, right: i32) -> Grid {
    let mut lock = vec![vec![1; side]; side];
    for (y, row) in (down..).zip(key) {
        for (x, bump) in (right..).zip(row) {
            if y.min(x) >= 0 && y.max(x) < side as i32 {
                lock[y as usize][x as usize] -= bump;
            }
        }
    }
    lock
}

fn validate(key: Vec<Vec<i32>>, lock: Vec<Vec<i32>>) -> Validity {
    rectangle("key", &key, SIDE, key.len()..=key.len())?;
    rectangle("lock", &lock, SIDE, lock.len()..=lock.len())?;
    rule(key.len() <= lock.len(), "the key may not be larger than the lock")?;
    each_within("key and lock", key.iter().chain(&lock).flatten(), 0..=1)
}

fn solution(mut key: Vec<Vec<i32>>, lock: Vec<Vec<i32>>) -> bool {
    let shifts = -(key.len() as i32)..lock.len() as i32;
    (0..4).any(|_| {
        key = turned(&key);
        let opens = |down, right| lock_for(&key, lock.len(), down, right) == lock;
        shifts.clone().any(|down| shifts.clone().any(|right| opens(down, right)))
    })
}
