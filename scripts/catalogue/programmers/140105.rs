//! # 쌍둥이 빌딩 숲
//!
//! - level: 4
//! - set: 연습문제
//!
//! Add the pairs from the tallest down. A new pair stands together, and is seen only at the front.

use crate::entry::*;

const PAIRS: RangeInclusive<i32> = 1..=100;
const MODULUS: i64 = 1_000_000_007;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let (count, n) = draw.interval(PAIRS);
    (n, count)
}

fn validate(n: i32, count: i32) -> Validity {
    within("n", n, PAIRS)?;
    within("count", count, 1..=n)
}

fn solution(n: i32, count: i32) -> i32 {
    let mut ways = vec![0; count as usize + 1];
    ways[1] = 1;
    for taller in 1..i64::from(n) {
        for seen in (1..ways.len()).rev() {
            ways[seen] = (ways[seen - 1] + 2 * taller * ways[seen]) % MODULUS;
        }
    }
    ways[count as usize] as i32
}
