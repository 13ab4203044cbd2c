//! # 택배 상자 꺼내기
//!
//! - level: 1
//! - set: 2025 프로그래머스 코드챌린지 2차 예선

use crate::entry::*;

const BOXES: RangeInclusive<i32> = 2..=100;
const WIDTH: RangeInclusive<i32> = 1..=10;

fn generate(draw: &mut Draw) -> (i32, i32, i32) {
    let n = draw.int(BOXES);
    (n, draw.int(WIDTH), draw.int(1..=n))
}

fn validate(n: i32, w: i32, num: i32) -> Validity {
    within("n", n, BOXES)?;
    within("w", w, WIDTH)?;
    within("num", num, 1..=n)
}

fn solution(n: i32, w: i32, num: i32) -> i32 {
    let column = |number: i32| {
        let along = (number - 1) % (2 * w);
        along.min(2 * w - 1 - along)
    };
    (num..=n).filter(|&number| column(number) == column(num)).count() as i32
}
