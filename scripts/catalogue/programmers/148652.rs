//! # 유사 칸토어 비트열
//!
//! - level: 2
//! - set: 연습문제
//!
//! Of a string's five parts the middle one is all zeros, and the others are the string before it.

use crate::entry::*;

const DEPTH: RangeInclusive<i32> = 1..=20;
const GAP: RangeInclusive<i64> = 0..=9_999_999;

fn generate(draw: &mut Draw) -> (i32, i64, i64) {
    let n = draw.int(DEPTH);
    // Nearly all of a long string is zeros, so aim at a one, or at the edge of a part.
    let fifths: &[i64] = draw.pick(&[&[0, 1, 3, 4][..], &[0, 1, 3, 4], &[0, 1, 2, 3, 4]]);
    let place = (0..n).fold(0, |place, _| 5 * place + draw.pick(fifths));
    let part = if draw.chance(0.3) { 5_i64.pow(draw.int(0..n) as u32) } else { 1 };
    let aim = place / part * part + 1;
    let gap = draw.log_uniform(0..=if draw.is_largest() { *GAP.end() } else { 20_000 });
    let before = draw.kind(&[gap / 2, 0, gap]);
    let l = (aim - before).max(1);
    (n, l, (l + gap).min(5_i64.pow(n as u32)))
}

fn validate(n: i32, l: i64, r: i64) -> Validity {
    within("n", n, DEPTH)?;
    each_within("l and r", &[l, r], 1..=5_i64.pow(n as u32))?;
    within("r - l", r - l, GAP)
}

fn ones_in_first(count: i64, n: u32) -> i64 {
    let Some(below) = n.checked_sub(1) else { return count };
    let (parts, rest) = (count / 5_i64.pow(below), count % 5_i64.pow(below));
    let whole = (parts - i64::from(parts > 2)) * 4_i64.pow(below);
    whole + if parts == 2 { 0 } else { ones_in_first(rest, below) }
}

fn solution(n: i32, l: i64, r: i64) -> i32 {
    (ones_in_first(r, n as u32) - ones_in_first(l - 1, n as u32)) as i32
}
