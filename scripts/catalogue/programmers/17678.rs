//! # [1차] 셔틀버스
//!
//! - level: 3
//! - set: 2018 KAKAO BLIND RECRUITMENT
//!
//! Take the last bus: at its own time if it has a seat left, or else a minute before its last rider.

use crate::entry::*;

const BUSES: RangeInclusive<usize> = 1..=10;
const GAP: RangeInclusive<i32> = 1..=60;
const SEATS: RangeInclusive<usize> = 1..=45;
const CREW: RangeInclusive<usize> = 1..=2000;
const ARRIVAL: RangeInclusive<i32> = 1..=24 * 60 - 1;
const FIRST_BUS: i32 = 9 * 60;

fn generate(draw: &mut Draw) -> (i32, i32, i32, Vec<String>) {
    let (n, t, m) = (draw.size(BUSES) as i32, draw.int(GAP), draw.size(SEATS) as i32);
    // About as many people as seats, so that the last bus is only just full or not.
    let any = draw.size(CREW);
    let about_full = (n * m + draw.int(-2..=2)).max(1) as usize;
    let count = draw.kind(&[any, about_full]);
    let timetable = draw.list(count, |draw| {
        let near_a_bus = FIRST_BUS + t * draw.int(0..n) + draw.int(-1..=1);
        clock(if draw.chance(0.7) { near_a_bus } else { draw.int(ARRIVAL) }.into())
    });
    (n, t, m, timetable)
}

fn validate(n: i32, t: i32, m: i32, timetable: Vec<String>) -> Validity {
    within("n", n, BUSES)?;
    within("t", t, GAP)?;
    within("m", m, SEATS)?;
    length_within("timetable", &timetable, CREW)?;
    each_text_within("timetable", &timetable, 5..=5, "0123456789:")?;
    timetable.iter().try_for_each(|time| within("a time's minutes", read_clock(time)?, ARRIVAL))
}

fn solution(n: i32, t: i32, m: i32, timetable: Vec<String>) -> String {
    let mut arrivals = Vec::from_iter(timetable.iter().map(|time| read_clock(time).unwrap()));
    arrivals.sort();
    let mut waiting = &arrivals[..];
    let mut latest = 0;
    for bus in (0..n).map(|number| FIRST_BUS + number * t) {
        let riders = waiting.partition_point(|&arrival| arrival <= bus).min(m as usize);
        latest = if riders < m as usize { bus } else { waiting[riders - 1] - 1 };
        waiting = &waiting[riders..];
    }
    clock(latest.into())
}
