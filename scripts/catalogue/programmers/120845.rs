//! # 주사위의 개수
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const DIE: RangeInclusive<i32> = 1..=50;
const LONGEST: i32 = 100;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let n = draw.int(DIE);
    (draw.list(3, |draw| draw.int(n..=LONGEST)), n)
}

fn validate(sides: Vec<i32>, n: i32) -> Validity {
    within("n", n, DIE)?;
    numbers_within("box", &sides, 3..=3, n..=LONGEST)
}

fn solution(r#box: Vec<i32>, n: i32) -> i32 {
    r#box.iter().map(|side| side / n).product()
}
