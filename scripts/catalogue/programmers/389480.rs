//! # 완전범죄
//!
//! - level: 2
//! - set: 2025 프로그래머스 코드챌린지 2차 예선
//!
//! A knapsack: with fewer than m traces, B saves A as many as possible.

use crate::entry::*;

const ITEMS: RangeInclusive<usize> = 1..=40;
const TRACES: RangeInclusive<i32> = 1..=3;
const LIMIT: RangeInclusive<i32> = 1..=120;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, i32, i32) {
    let info = draw.list_of(ITEMS, |draw| vec![draw.int(TRACES), draw.int(TRACES)]);
    let all_of_b: i32 = info.iter().map(|item| item[1]).sum();
    // Room for half of the items is the worst case for trying every split.
    let some = draw.int(1..=all_of_b + 1);
    let m = draw.kind(&[all_of_b / 2 + 1, some, some]).min(*LIMIT.end());
    let least = least_of_a(&info, m);
    let any = draw.int(LIMIT);
    let n = draw.kind(&[*LIMIT.end(), least + 1, least, any]);
    (info, n.clamp(1, *LIMIT.end()), m)
}

fn validate(info: Vec<Vec<i32>>, n: i32, m: i32) -> Validity {
    rectangle("info", &info, ITEMS, 2..=2)?;
    each_within("info", info.iter().flatten(), TRACES)?;
    within("n", n, LIMIT)?;
    within("m", m, LIMIT)
}

fn least_of_a(info: &[Vec<i32>], m: i32) -> i32 {
    let mut saved = vec![0; m as usize];
    for item in info {
        for room in (item[1] as usize..saved.len()).rev() {
            saved[room] = saved[room].max(saved[room - item[1] as usize] + item[0]);
        }
    }
    info.iter().map(|item| item[0]).sum::<i32>() - saved[saved.len() - 1]
}

fn solution(info: Vec<Vec<i32>>, n: i32, m: i32) -> i32 {
    Some(least_of_a(&info, m)).filter(|&least| least < n).unwrap_or(-1)
}
