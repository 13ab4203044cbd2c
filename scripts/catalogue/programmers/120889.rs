//! # 삼각형의 완성조건 (1)
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const SIDE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let [one, other, any] = [(); 3].map(|()| draw.log_uniform(SIDE));
    let nearly_flat = (one + other + draw.int(-1..=1)).min(*SIDE.end());
    let mut sides = vec![one, other, draw.kind(&[any, nearly_flat, one])];
    draw.shuffle(&mut sides);
    sides
}

fn validate(sides: Vec<i32>) -> Validity {
    numbers_within("sides", &sides, 3..=3, SIDE)
}

fn solution(mut sides: Vec<i32>) -> i32 {
    sides.sort_unstable();
    if sides[2] < sides[0] + sides[1] {
        1
    } else {
        2
    }
}
