//! # 삼각형의 완성조건 (2)
//!
//! - level: 0
//! - set: 코딩테스트 입문
//!
//! The third side lies strictly between the difference and the sum of the two.

use crate::entry::*;

const SIDE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list(2, |draw| draw.int(SIDE))
}

fn validate(sides: Vec<i32>) -> Validity {
    numbers_within("sides", &sides, 2..=2, SIDE)
}

fn solution(sides: Vec<i32>) -> i32 {
    2 * sides[0].min(sides[1]) - 1
}
