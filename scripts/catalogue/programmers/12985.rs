//! # 예상 대진표
//!
//! - level: 2
//! - set: 2017 팁스타운
//!
//! Counted from 0, the two meet in the round of the highest bit in which they differ.

use crate::entry::*;

const ROUNDS: RangeInclusive<i32> = 1..=20;

fn generate(draw: &mut Draw) -> (i32, i32, i32) {
    let rounds = draw.int(ROUNDS);
    let meeting = draw.int(1..=rounds);
    let half = 1 << (meeting - 1);
    let middle = 2 * half * draw.int(0..1 << (rounds - meeting)) + half;
    // Neighbours on either side of a middle meet late.
    let reach = if draw.chance(0.3) { 1 } else { half };
    let mut players = [middle - draw.int(0..reach), middle + 1 + draw.int(0..reach)];
    draw.shuffle(&mut players);
    (1 << rounds, players[0], players[1])
}

fn validate(n: i32, a: i32, b: i32) -> Validity {
    within("n", n, 1 << ROUNDS.start()..=1 << ROUNDS.end())?;
    rule(n.count_ones() == 1, "n must be a power of 2")?;
    within("a", a, 1..=n)?;
    within("b", b, 1..=n)?;
    rule(a != b, "a and b must differ")
}

fn solution(_n: i32, a: i32, b: i32) -> i32 {
    ((a - 1) ^ (b - 1)).ilog2() as i32 + 1
}
