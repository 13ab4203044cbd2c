//! # [1차] 추석 트래픽
//!
//! - level: 3
//! - set: 2018 KAKAO BLIND RECRUITMENT
//!
//! Some best second starts at the last millisecond of a request.

use crate::entry::*;

const LINES: RangeInclusive<usize> = 1..=2000;
const DURATION: RangeInclusive<i32> = 1..=3000;
const LAST_MOMENT: i32 = 24 * 3600 * 1000 - 1;
const DATE: &str = "2016-09-15 ";

fn generate(draw: &mut Draw) -> Vec<String> {
    let count = draw.size(LINES);
    let span = count as i32 * draw.kind(&[1000, 200, 3000, 40_000]);
    let (any, hour) = (draw.int(0..=LAST_MOMENT), 3_600_000 * draw.int(1..=23));
    let first = draw.pick(&[any, hour - span / 2, 0, LAST_MOMENT]).clamp(0, LAST_MOMENT - span);
    let mut requests: Vec<(i32, i32)> = Vec::new();
    for _ in 0..count {
        let unit = draw.pick(&[1, 100, 1000]);
        let duration = unit * draw.int(1..=DURATION.end() / unit);
        let mut end = first + draw.int(0..=span);
        // One that starts a second after another ends, give or take a millisecond.
        if !requests.is_empty() && draw.chance(0.6) {
            end = draw.pick(&requests).0 + 998 + duration + draw.int(-1..=1);
        }
        requests.push((end.min(LAST_MOMENT), duration));
    }
    requests.sort_by_key(|request| request.0);
    let line = |(end, duration): (i32, i32)| {
        let point = if duration % 1000 == 0 && draw.chance(0.5) { ".0" } else { "" };
        let (time, seconds) =
            (clock_with_seconds((end / 1000).into()), f64::from(duration) / 1000.0);
        format!("{DATE}{time}.{:03} {seconds}{point}s", end % 1000)
    };
    requests.into_iter().map(line).collect()
}

/// A request's end and duration, in milliseconds.
fn read(line: &str) -> Option<(i32, i32)> {
    let (time, duration) = line.strip_prefix(DATE)?.strip_suffix('s')?.split_once(' ')?;
    let (time, fraction) =
        time.split_once('.').filter(|(time, rest)| (time.len(), rest.len()) == (8, 3))?;
    let end = 1000 * read_clock(time).ok()? + i32::from(fraction.parse::<u16>().ok()?);
    let (whole, fraction) = duration.split_once('.').unwrap_or((duration, ""));
    Some((end, format!("{whole}{fraction:0<3}").parse().ok().filter(|_| fraction.len() <= 3)?))
}

fn validate(lines: Vec<String>) -> Validity {
    length_within("lines", &lines, LINES)?;
    let mut ends = Vec::new();
    for line in &lines {
        let (end, duration) = read(line).ok_or(format!("{line:?} is no line of the log"))?;
        within("an end in milliseconds", end, 0..=LAST_MOMENT)?;
        within("a duration in milliseconds", duration, DURATION)?;
        ends.push(end);
    }
    rule(ends.is_sorted(), "lines must be in the order of their ends")
}

fn solution(lines: Vec<String>) -> i32 {
    let requests = Vec::from_iter(lines.iter().map(|line| read(line).unwrap()));
    let load = |&(from, _): &(i32, i32)| {
        let overlaps =
            |&&(end, duration): &&(i32, i32)| end >= from && end - duration + 1 < from + 1000;
        requests.iter().filter(overlaps).count() as i32
    };
    requests.iter().map(load).max().unwrap()
}
