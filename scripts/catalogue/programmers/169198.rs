//! # 당구 연습
//!
//! - level: 2
//! - set: 연습문제
//!
//! Mirror the target in each wall, unless it lies in the way to that wall. A corner is never better.

use crate::entry::*;

const SIDE: RangeInclusive<i32> = 3..=1000;
const BALLS: RangeInclusive<usize> = 2..=1000;

fn generate(draw: &mut Draw) -> (i32, i32, i32, i32, Vec<Vec<i32>>) {
    let (m, n) = (draw.log_uniform(SIDE), draw.log_uniform(SIDE));
    let (x, y) = (draw.int(1..m), draw.int(1..n));
    let count = draw.size(BALLS);
    let ball = |draw: &mut Draw| {
        let (a, b) = (draw.int(1..m), draw.int(1..n));
        draw.pick(&[[a, b], [x, b], [a, y]]).to_vec()
    };
    let balls = (0..count).map(|_| draw.until(ball, |ball| ball[..] != [x, y]));
    (m, n, x, y, balls.collect())
}

fn validate(m: i32, n: i32, start_x: i32, start_y: i32, balls: Vec<Vec<i32>>) -> Validity {
    each_within("m and n", &[m, n], SIDE)?;
    within("startX", start_x, 1..=m - 1)?;
    within("startY", start_y, 1..=n - 1)?;
    rectangle("balls", &balls, BALLS, 2..=2)?;
    balls.iter().try_for_each(|ball| {
        within("a", ball[0], 1..=m - 1)?;
        within("b", ball[1], 1..=n - 1)?;
        rule(ball[..] != [start_x, start_y], "no ball may lie at the start")
    })
}

fn solution(m: i32, n: i32, start_x: i32, start_y: i32, balls: Vec<Vec<i32>>) -> Vec<i32> {
    let shortest = |ball: &Vec<i32>| {
        let (a, b) = (ball[0], ball[1]);
        let images = [
            (-a, b, b == start_y && a < start_x),
            (2 * m - a, b, b == start_y && a > start_x),
            (a, -b, a == start_x && b < start_y),
            (a, 2 * n - b, a == start_x && b > start_y),
        ];
        let open = images.into_iter().filter(|&(_, _, is_blocked)| !is_blocked);
        open.map(|(x, y, _)| (x - start_x).pow(2) + (y - start_y).pow(2)).min().unwrap()
    };
    balls.iter().map(shortest).collect()
}
