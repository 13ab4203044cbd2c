//! # 고고학 최고의 발견
//!
//! - level: 3
//! - set: 연습문제
//!
//! Try all turns of the first row. After it, a clock can be set only by the one below.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 2..=8;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    // Each further column is four times the work, so few small inputs are wide.
    let widest = if draw.is_largest() || draw.chance(0.05) { *SIDE.end() } else { 5 };
    let n = draw.size(*SIDE.start()..=widest);
    let turning = draw.kind(&[1.0, 0.75, 0.4, 0.1]);
    let mut hands = vec![0; n * n];
    for at in 0..n * n {
        if draw.chance(turning) {
            turn(&mut hands, n, at, draw.int(1..=3));
        }
    }
    hands.chunks(n).map(<[i32]>::to_vec).collect()
}

fn turn(hands: &mut [i32], n: usize, at: usize, times: i32) {
    let cell = (at / n, at % n);
    for (row, column) in neighbours(cell, (n, n)).chain([cell]) {
        hands[n * row + column] = (hands[n * row + column] + times) % 4;
    }
}

fn fewest_turns(clock_hands: &[Vec<i32>]) -> Option<i32> {
    let n = clock_hands.len();
    let attempt = |first_row: i32| {
        let mut hands = clock_hands.concat();
        let mut total = 0;
        for at in 0..n * n {
            let times = if at < n { first_row >> (2 * at) & 3 } else { (4 - hands[at - n]) % 4 };
            turn(&mut hands, n, at, times);
            total += times;
        }
        hands.iter().all(|&hand| hand == 0).then_some(total)
    };
    (0..1 << (2 * n)).filter_map(attempt).min()
}

fn validate(clock_hands: Vec<Vec<i32>>) -> Validity {
    rectangle("clockHands", &clock_hands, SIDE, clock_hands.len()..=clock_hands.len())?;
    each_within("clockHands", clock_hands.iter().flatten(), 0..=3)?;
    rule(fewest_turns(&clock_hands).is_some(), "the puzzle must have a solution")
}

fn solution(clock_hands: Vec<Vec<i32>>) -> i32 {
    fewest_turns(&clock_hands).unwrap()
}
