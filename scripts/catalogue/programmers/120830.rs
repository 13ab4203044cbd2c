//! # 양꼬치
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const MOST: i32 = 999;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let n = draw.int(1..=MOST);
    (n, draw.int(n / 10..=MOST))
}

fn validate(n: i32, k: i32) -> Validity {
    within("n", n, 1..=MOST)?;
    within("k", k, n / 10..=MOST)
}

fn solution(n: i32, k: i32) -> i32 {
    12_000 * n + 2000 * (k - n / 10)
}
