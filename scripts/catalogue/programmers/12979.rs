//! # 기지국 설치
//!
//! - level: 3
//! - set: Summer/Winter Coding(~2018)
//! - efficiency: Tested
//!
//! Each gap is covered on its own, 2W + 1 flats to a station. Assumed: W is at least 100 where N is
//! largest, since accepted solutions place the stations one by one.

use crate::entry::*;

const FLATS: RangeInclusive<i32> = 1..=200_000_000;
const STATIONS: RangeInclusive<usize> = 1..=10_000;
const REACH: RangeInclusive<i32> = 1..=10_000;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>, i32) {
    let count = draw.size(STATIONS);
    let any = draw.log_uniform(REACH);
    let least = if draw.is_largest() { 100 } else { 1 };
    let w = draw.kind(&[any, any, least, least + 1]).max(least);
    // Small inputs leave gaps of a few stations' widths, or none.
    let roomy = count as i32 * (2 * w + 1) * 3;
    let n = if draw.is_largest() {
        *FLATS.end()
    } else {
        draw.int(count as i32..=roomy.min(*FLATS.end()))
    };
    let mut stations = draw.distinct(count, 1..=n);
    stations.sort();
    (n, stations, w)
}

fn validate(n: i32, stations: Vec<i32>, w: i32) -> Validity {
    within("N", n, FLATS)?;
    numbers_within("stations", &stations, STATIONS, 1..=n)?;
    rule(stations.is_sorted(), "stations must be in ascending order")?;
    within("W", w, REACH)
}

fn solution(n: i32, stations: Vec<i32>, w: i32) -> i32 {
    let places = [vec![-w], stations, vec![n + w + 1]].concat();
    places.windows(2).map(|pair| (pair[1] - pair[0] - 1).max(0) / (2 * w + 1)).sum()
}
