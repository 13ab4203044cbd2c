//! # 미로 탈출 명령어
//!
//! - level: 3
//! - set: 2023 KAKAO BLIND RECRUITMENT
//!
//! Take the first letter after which the exit is still in reach. No step changes the parity.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 2..=50;
const STEPS: RangeInclusive<usize> = 1..=2500;

fn generate(draw: &mut Draw) -> (i32, i32, i32, i32, i32, i32, i32) {
    let (n, m) = (draw.size(SIDE) as i32, draw.size(SIDE) as i32);
    let cells = draw.distinct(2, 0..n * m);
    let [(x, y), (r, c)] = [cells[0], cells[1]].map(|cell| (cell / m + 1, cell % m + 1));
    let distance = (x - r).abs() + (y - c).abs();
    let ample = distance + 2 * draw.size(0..=(STEPS.end() - distance as usize) / 2) as i32;
    let short = draw.int(1..=distance);
    let k = draw.kind(&[ample, ample, ample - 1, ample, distance, short, ample]);
    (n, m, x, y, r, c, k.max(1))
}

fn validate(n: i32, m: i32, x: i32, y: i32, r: i32, c: i32, k: i32) -> Validity {
    each_within("n and m", &[n, m], SIDE)?;
    each_within("x and r", &[x, r], 1..=n)?;
    each_within("y and c", &[y, c], 1..=m)?;
    rule((x, y) != (r, c), "the start and the exit must differ")?;
    within("k", k, STEPS)
}

fn solution(n: i32, m: i32, mut x: i32, mut y: i32, r: i32, c: i32, k: i32) -> String {
    let mut path = String::new();
    for left in (0..k).rev() {
        let can_escape = |&(_, row, column): &(char, i32, i32)| {
            let spare = left - (row - r).abs() - (column - c).abs();
            (1..=n).contains(&row) && (1..=m).contains(&column) && spare >= 0 && spare % 2 == 0
        };
        let steps = [('d', x + 1, y), ('l', x, y - 1), ('r', x, y + 1), ('u', x - 1, y)];
        let Some((letter, row, column)) = steps.into_iter().find(can_escape) else {
            return "impossible".to_string();
        };
        path.push(letter);
        (x, y) = (row, column);
    }
    path
}
