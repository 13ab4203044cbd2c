//! # 격자 뒤집기 미로
//!
//! - level: 4
//! - set: 2025 프로그래머스 코드챌린지 본선
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! A path can visit every cell, unless both sides are even: then it must miss one, which may be any
//! of the other colour than the start. Once the flipped rows are chosen, each column is on its own.

use crate::entry::*;

const ROWS: RangeInclusive<usize> = 1..=14;
const COLUMNS: RangeInclusive<usize> = 2..=100;
const VALUE: RangeInclusive<i32> = 1..=100;
const COST: RangeInclusive<i32> = 0..=100;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<Vec<i32>>, i32) {
    let tallest = if draw.is_largest() { *ROWS.end() } else { 8 };
    let (n, m) = (draw.size(1..=tallest), draw.size(COLUMNS));
    let (n, m) = match draw.kind(&["even", "even", "any", "odd"]) {
        "even" => (n.next_multiple_of(2), m.next_multiple_of(2)),
        "odd" => ((n - 1) | 1, m),
        _ => (n, m),
    };
    let [visible, hidden] = [(); 2].map(|()| draw.grid(n, m, |draw| draw.int(VALUE)));
    (visible, hidden, draw.log_uniform(COST))
}

fn validate(visible: Vec<Vec<i32>>, hidden: Vec<Vec<i32>>, k: i32) -> Validity {
    rectangle("visible", &visible, ROWS, COLUMNS)?;
    let (n, m) = (visible.len(), visible[0].len());
    rectangle("hidden", &hidden, n..=n, m..=m)?;
    each_within("visible", visible.iter().flatten(), VALUE)?;
    each_within("hidden", hidden.iter().flatten(), VALUE)?;
    within("k", k, COST)
}

fn solution(visible: Vec<Vec<i32>>, hidden: Vec<Vec<i32>>, k: i32) -> i32 {
    let (n, m) = (visible.len(), visible[0].len());
    let face = |side: usize, (row, column): Cell| [&visible, &hidden][side][row][column];
    let score = |flipped_rows: usize| {
        let mut total = -k * flipped_rows.count_ones() as i32;
        let mut least_loss = i32::MAX;
        for column in 0..m {
            let [kept, flipped] = [0, 1].map(|flip| {
                let cell = |row: usize| face((flipped_rows >> row & 1) ^ flip, (row, column));
                let all = (0..n).map(cell).sum::<i32>() - k * flip as i32;
                let missed = (1 - column % 2..n).step_by(2).map(cell).min();
                (all, all - missed.unwrap_or(0))
            });
            let best = kept.0.max(flipped.0);
            total += best;
            least_loss = least_loss.min(best - kept.1.max(flipped.1));
        }
        total - if n % 2 == 0 && m % 2 == 0 { least_loss } else { 0 }
    };
    (0..1 << n).map(score).max().unwrap()
}
