//! # 숫자 변환하기
//!
//! - level: 2
//! - set: 연습문제
//!
//! Every operation makes the number greater, so one pass upwards finds the fewest to each.

use crate::entry::*;

const HIGHEST: i32 = 1_000_000;

fn generate(draw: &mut Draw) -> (i32, i32, i32) {
    let y =
        if draw.is_largest() { HIGHEST - draw.int(0..=9) } else { draw.log_uniform(2..=HIGHEST) };
    // A small x and n are the worst case for a search that visits a number twice.
    let reach = draw.kind(&[3, 40, y]);
    let n = draw.log_uniform(1..y.min(reach + 1));
    let mut x = y;
    match draw.kind(&["undone", "any", "undone", "any", "undone", "undone", "equal"]) {
        "any" => x = draw.log_uniform(1..=y.min(reach)),
        "undone" => {
            for _ in 0..draw.pick(&[1, 2, 4, 8, 30]) {
                let divided = [2, 3].into_iter().filter(|by| x % by == 0).map(|by| x / by);
                let earlier = Vec::from_iter(divided.chain((x > n).then_some(x - n)));
                if !earlier.is_empty() {
                    x = draw.pick(&earlier);
                }
            }
        }
        _ => {}
    }
    (x, y, n)
}

fn validate(x: i32, y: i32, n: i32) -> Validity {
    within("y", y, 2..=HIGHEST)?;
    within("x", x, 1..=y)?;
    within("n", n, 1..=y - 1)
}

fn solution(x: i32, y: i32, n: i32) -> i32 {
    let [x, y, n] = [x, y, n].map(|number| number as usize);
    let mut fewest = vec![None; y + 1];
    fewest[x] = Some(0);
    for from in x..y {
        let Some(steps) = fewest[from] else { continue };
        for to in [from + n, 2 * from, 3 * from].into_iter().filter(|&to| to <= y) {
            fewest[to] = Some(fewest[to].unwrap_or(i32::MAX).min(steps + 1));
        }
    }
    fewest[y].unwrap_or(-1)
}
