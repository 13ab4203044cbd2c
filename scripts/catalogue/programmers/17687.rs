//! # [3차] n진수 게임
//!
//! - level: 2
//! - set: 2018 KAKAO BLIND RECRUITMENT
//!
//! Assumed: t times m is at most 20,000, since the site accepts a solution that is too slow for more.

use crate::entry::*;

const BASE: RangeInclusive<i32> = 2..=16;
const TURNS: RangeInclusive<usize> = 1..=1000;
const PLAYERS: RangeInclusive<i32> = 2..=100;
const MOST_SPOKEN: i32 = 20_000;

fn generate(draw: &mut Draw) -> (i32, i32, i32, i32) {
    let m = draw.log_uniform(PLAYERS);
    let t = (draw.size(TURNS) as i32).min(MOST_SPOKEN / m);
    (draw.int(BASE), t, m, draw.int(1..=m))
}

fn validate(n: i32, t: i32, m: i32, p: i32) -> Validity {
    within("n", n, BASE)?;
    within("t", t, TURNS)?;
    within("m", m, PLAYERS)?;
    within("p", p, 1..=m)
}

fn solution(n: i32, t: i32, m: i32, p: i32) -> String {
    let digits = |number: i32| {
        let places = (0..=number.max(1).ilog(n)).rev();
        places
            .map(move |place| char::from(b"0123456789ABCDEF"[(number / n.pow(place) % n) as usize]))
    };
    let spoken = (0..).flat_map(digits);
    spoken.skip(p as usize - 1).step_by(m as usize).take(t as usize).collect()
}
