//! # 점의 위치 구하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const COORDINATE: RangeInclusive<i32> = -500..=500;

fn generate(draw: &mut Draw) -> Vec<i32> {
    draw.list(2, |draw| draw.int(1..=*COORDINATE.end()) * draw.pick(&[1, -1]))
}

fn validate(dot: Vec<i32>) -> Validity {
    numbers_within("dot", &dot, 2..=2, COORDINATE)?;
    rule(!dot.contains(&0), "dot may not hold 0")
}

fn solution(dot: Vec<i32>) -> i32 {
    match (dot[0] > 0, dot[1] > 0) {
        (true, true) => 1,
        (false, true) => 2,
        (false, false) => 3,
        (true, false) => 4,
    }
}
