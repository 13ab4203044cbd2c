//! # 디펜스 게임
//!
//! - level: 2
//! - set: 연습문제
//!
//! A heap keeps the k largest attacks so far, and soldiers pay for the others.

use crate::entry::*;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const SOLDIERS: RangeInclusive<i64> = 1..=1_000_000_000;
const SKIPS: RangeInclusive<usize> = 1..=500_000;
const ROUNDS: RangeInclusive<usize> = 1..=1_000_000;
const ATTACK: RangeInclusive<i32> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<i32>) {
    // Only with weak attacks do the soldiers last through a long game.
    let strongest = draw.kind(&[*ATTACK.end(), 2000, 10]);
    let enemy = draw.list_of(ROUNDS, |draw| draw.int(1..=strongest));
    let [few, any] = [draw.int(1..=enemy.len().div_ceil(2)), draw.size(SKIPS)];
    let k = draw.kind(&[few, few, few, any]);
    // Just enough soldiers for some round, or one too few.
    let losses = losses_after_each_round(k, &enemy);
    let [some, last] = [draw.pick(&losses), losses[losses.len() - 1]];
    let any = draw.log_uniform(SOLDIERS);
    let n = draw.kind(&[some, last - 1, some - 1, last, some, any]);
    (n.clamp(1, *SOLDIERS.end()) as i32, k as i32, enemy)
}

fn losses_after_each_round(k: usize, enemy: &[i32]) -> Vec<i64> {
    let mut skipped = BinaryHeap::new();
    let mut lost = 0;
    let fight = |&attack: &i32| {
        skipped.push(Reverse(i64::from(attack)));
        if skipped.len() > k {
            lost += skipped.pop().unwrap().0;
        }
        lost
    };
    enemy.iter().map(fight).collect()
}

fn validate(n: i32, k: i32, enemy: Vec<i32>) -> Validity {
    within("n", n, SOLDIERS)?;
    within("k", k, SKIPS)?;
    numbers_within("enemy", &enemy, ROUNDS, ATTACK)
}

fn solution(n: i32, k: i32, enemy: Vec<i32>) -> i32 {
    losses_after_each_round(k as usize, &enemy).partition_point(|&lost| lost <= n.into()) as i32
}
