//! # 서버 증설 횟수
//!
//! - level: 2
//! - set: 2025 프로그래머스 코드챌린지 2차 예선
//!
//! Add a server only in the hour that lacks it.

use crate::entry::*;

const HOURS: usize = 24;
const PLAYERS: RangeInclusive<i32> = 0..=1000;
const CAPACITY: RangeInclusive<i32> = 1..=1000;
const LIFETIME: RangeInclusive<usize> = 1..=HOURS;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32, i32) {
    let busiest = draw.log_uniform(1..=*PLAYERS.end());
    let idle = draw.pick(&[0.0, 0.3, 0.8]);
    let players =
        draw.list(HOURS, |draw| if draw.chance(idle) { 0 } else { draw.int(0..=busiest) });
    let m = if draw.chance(0.1) { draw.int(CAPACITY) } else { draw.log_uniform(1..=busiest) };
    (players, m, draw.int(LIFETIME) as i32)
}

fn validate(players: Vec<i32>, m: i32, k: i32) -> Validity {
    numbers_within("players", &players, HOURS..=HOURS, PLAYERS)?;
    within("m", m, CAPACITY)?;
    within("k", k, LIFETIME)
}

fn solution(players: Vec<i32>, m: i32, k: i32) -> i32 {
    let mut added = Vec::new();
    for count in players {
        let running: i32 = added.iter().rev().take(k as usize - 1).sum();
        added.push((count / m - running).max(0));
    }
    added.iter().sum()
}
