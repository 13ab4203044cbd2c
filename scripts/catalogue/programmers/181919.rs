//! # 콜라츠 수열 만들기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> i32 {
    draw.int(NUMBER)
}

fn validate(n: i32) -> Validity {
    within("n", n, NUMBER)
}

fn solution(n: i32) -> Vec<i32> {
    let next = |&x: &i32| (x != 1).then_some(if x % 2 == 0 { x / 2 } else { 3 * x + 1 });
    std::iter::successors(Some(n), next).collect()
}
