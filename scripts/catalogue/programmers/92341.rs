//! # 주차 요금 계산
//!
//! - level: 2
//! - set: 2022 KAKAO BLIND RECRUITMENT
//!
//! An entry adds the rest of the day to a car's time, and an exit takes the rest off again.

use crate::entry::*;
use std::collections::{BTreeMap, HashSet};

const LAST_MINUTE: i32 = 24 * 60 - 1;
const SPAN: RangeInclusive<i32> = 1..=LAST_MINUTE;
const BASE_FEE: RangeInclusive<i32> = 0..=100_000;
const UNIT_FEE: RangeInclusive<i32> = 1..=10_000;
const RECORDS: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<String>) {
    let count = draw.size(RECORDS);
    let crowd = draw.kind(&[count / 3 + 1, count, 1]);
    let cars = draw.distinct(crowd, 0..=9999);
    let mut events =
        Vec::from_iter((0..count).map(|_| (draw.int(0..=LAST_MINUTE), draw.pick(&cars))));
    events.sort_by_key(|event| event.0);
    let (mut seen, mut inside) = (HashSet::new(), HashSet::new());
    let mut records = Vec::new();
    for (time, car) in events.into_iter().filter(|&event| seen.insert(event)) {
        if inside.remove(&car) {
            records.push(format!("{} {car:04} OUT", clock(time.into())));
        } else if time < LAST_MINUTE {
            inside.insert(car);
            records.push(format!("{} {car:04} IN", clock(time.into())));
        }
    }
    draw.require(!records.is_empty());
    let [base_time, unit_time] = [(); 2].map(|()| draw.log_uniform(SPAN));
    (vec![base_time, draw.int(BASE_FEE), unit_time, draw.int(UNIT_FEE)], records)
}

fn validate(fees: Vec<i32>, records: Vec<String>) -> Validity {
    length_within("fees", &fees, 4..=4)?;
    for (at, range) in [SPAN, BASE_FEE, SPAN, UNIT_FEE].into_iter().enumerate() {
        within(&format!("fees[{at}]"), fees[at], range)?;
    }
    length_within("records", &records, RECORDS)?;
    let (mut events, mut inside) = (Vec::new(), HashSet::new());
    for record in &records {
        let [time, car, way @ ("IN" | "OUT")] = Vec::from_iter(record.split(' '))[..] else {
            return Err(format!("{record:?} is not a time, a car and IN or OUT"));
        };
        text_within("a time", time, 5..=5, "0123456789:")?;
        text_within("a car's number", car, 4..=4, DIGITS)?;
        within("a time's minutes", read_clock(time)?, 0..=LAST_MINUTE - i32::from(way == "IN"))?;
        let is_possible = if way == "IN" { inside.insert(car) } else { inside.remove(car) };
        rule(is_possible, "a car must go IN and OUT by turns")?;
        events.push((time, car));
    }
    rule(events.is_sorted_by_key(|event| event.0), "records must be in order of time")?;
    no_repeats("records", events)
}

fn solution(fees: Vec<i32>, records: Vec<String>) -> Vec<i32> {
    let mut minutes = BTreeMap::new();
    for record in &records {
        let rest = LAST_MINUTE - read_clock(&record[..5]).unwrap();
        *minutes.entry(&record[6..10]).or_insert(0) +=
            if record.ends_with("IN") { rest } else { -rest };
    }
    let units = |total: i32| ((total - fees[0]).max(0) + fees[2] - 1) / fees[2];
    minutes.into_values().map(|total| fees[1] + units(total) * fees[3]).collect()
}
