//! # 멀쩡한 사각형
//!
//! - level: 2
//! - set: Summer/Winter Coding(2019)
//!
//! The diagonal enters a new square at each line, and crosses two lines at once at a grid point.

use crate::entry::*;

const SIDE: RangeInclusive<i32> = 1..=100_000_000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    // Accepted solutions loop along a side, so most small inputs are kept short.
    let longest = if draw.is_largest() || draw.chance(0.05) { *SIDE.end() } else { 200_000 };
    let any = draw.log_uniform(1..=longest);
    let factor = draw.kind(&[1, 1, any]);
    let w = draw.log_uniform(1..=longest / factor);
    let h = draw.log_uniform(1..=longest / factor);
    (factor * w, factor * h)
}

fn validate(w: i32, h: i32) -> Validity {
    within("W", w, SIDE)?;
    within("H", h, SIDE)
}

fn solution(w: i32, h: i32) -> i64 {
    let (w, h) = (i64::from(w), i64::from(h));
    w * h - (w + h - gcd(w, h))
}
