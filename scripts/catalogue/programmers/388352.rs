//! # 비밀 코드 해독
//!
//! - level: 2
//! - set: 2025 프로그래머스 코드챌린지 1차 예선
//!
//! Try every code, as a set of bits.

use crate::entry::*;

const HIGHEST: RangeInclusive<usize> = 10..=30;
const TRIES: RangeInclusive<usize> = 1..=10;
const CODE: usize = 5;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>, Vec<i32>) {
    let n = draw.size(HIGHEST);
    let code = |draw: &mut Draw| {
        let mut numbers = Vec::from_iter(1..=n as i32);
        draw.shuffle(&mut numbers);
        numbers[..CODE].sort();
        numbers[..CODE].to_vec()
    };
    let secret = code(draw);
    let q = draw.list_of(TRIES, |draw| if draw.chance(0.03) { secret.clone() } else { code(draw) });
    let ans = q.iter().map(|guess| (bits(guess) & bits(&secret)).count_ones() as i32).collect();
    (n as i32, q, ans)
}

fn bits(numbers: &[i32]) -> u32 {
    numbers.iter().map(|number| 1 << number).sum()
}

fn validate(n: i32, q: Vec<Vec<i32>>, ans: Vec<i32>) -> Validity {
    within("n", n, HIGHEST)?;
    rectangle("q", &q, TRIES, CODE..=CODE)?;
    each_within("q", q.iter().flatten(), 1..=n)?;
    rule(q.iter().all(|guess| guess.is_sorted_by(|a, b| a < b)), "each row of q must increase")?;
    numbers_within("ans", &ans, q.len()..=q.len(), 0..=CODE)?;
    rule(solution(n, q, ans) > 0, "some code must fit every answer")
}

fn solution(n: i32, q: Vec<Vec<i32>>, ans: Vec<i32>) -> i32 {
    let mut codes = vec![0_u32];
    for _ in 0..CODE {
        let longer = |code: u32| (code.max(1).ilog2() + 1..=n as u32).map(move |it| code | 1 << it);
        codes = codes.into_iter().flat_map(longer).collect();
    }
    for (guess, hits) in q.iter().map(|guess| bits(guess)).zip(ans) {
        codes.retain(|code| (code & guess).count_ones() == hits as u32);
    }
    codes.len() as i32
}
