//! # [PCCP 기출문제] 3번 / 아날로그 시계
//!
//! - level: 2
//! - set: PCCP 기출문제
//!
//! In half a day the second hand laps the hour hand 719 times, and the minute hand 708 times. The
//! two coincide only at midnight and noon.

use crate::entry::*;

const HOUR: i32 = 3600;
const NOON: i32 = 12 * HOUR;
const LAST_SECOND: i32 = 24 * HOUR - 1;

fn generate(draw: &mut Draw) -> (i32, i32, i32, i32, i32, i32) {
    // Hands meet exactly on a second only at full hours.
    let mut moment = || {
        let hour = HOUR * draw.int(0..=24);
        let any = draw.int(0..=LAST_SECOND);
        let nudge = if draw.chance(0.5) { 0 } else { draw.log_uniform(-70..=70) };
        (draw.pick(&[0, NOON, hour, any, any]) + nudge).clamp(0, LAST_SECOND)
    };
    let (one, far) = (moment(), moment());
    let near = (one + draw.log_uniform(-130..=130)).clamp(0, LAST_SECOND);
    let other = draw.kind(&[far, far, near]);
    draw.require(one != other);
    let (from, to) = unordered(&one, &other);
    (from / HOUR, from / 60 % 60, from % 60, to / HOUR, to / 60 % 60, to % 60)
}

fn validate(h1: i32, m1: i32, s1: i32, h2: i32, m2: i32, s2: i32) -> Validity {
    each_within("h1 and h2", &[h1, h2], 0..=23)?;
    each_within("m1, s1, m2 and s2", &[m1, s1, m2, s2], 0..=59)?;
    rule((h1, m1, s1) < (h2, m2, s2), "the start must come before the end")
}

fn solution(h1: i32, m1: i32, s1: i32, h2: i32, m2: i32, s2: i32) -> i32 {
    let (from, to) = (h1 * HOUR + m1 * 60 + s1, h2 * HOUR + m2 * 60 + s2);
    let meetings = |laps: i32| to * laps / NOON - (from * laps - 1).div_euclid(NOON);
    meetings(719) + meetings(708) - meetings(1)
}
