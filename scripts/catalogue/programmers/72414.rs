//! # 광고 삽입
//!
//! - level: 3
//! - set: 2021 KAKAO BLIND RECRUITMENT
//!
//! Prefix sums, taken twice, give the time watched before each second. It may exceed 32 bits.
//! Assumed: the logs add up to at most 3 billion seconds, since the site accepts a solution that
//! steps through each.

use crate::entry::*;
use std::cmp::Reverse;

const SECONDS: RangeInclusive<i64> = 1..=100 * 3600 - 1;
const LOGS: RangeInclusive<usize> = 1..=300_000;
const MOST_WATCHED: i64 = 3_000_000_000;

fn generate(draw: &mut Draw) -> (String, String, Vec<String>) {
    let play = if draw.is_largest() { *SECONDS.end() } else { draw.log_uniform(SECONDS) };
    let any = draw.int(1..=play);
    let advert = draw.kind(&[play / 2, play / 10, any, any / 3, play / 30, play - 1, any, 1]);
    // The best place is often the last that the advert fits in.
    let earliest = draw.pick(&[0, 0, play / 2, play * 9 / 10]);
    let count = draw.size(LOGS);
    let logs = draw.list(count, |draw| {
        let (start, last) = draw.interval(earliest..play);
        let end = (last + 1).min(start + MOST_WATCHED / count as i64);
        format!("{}-{}", clock_with_seconds(start), clock_with_seconds(end))
    });
    (clock_with_seconds(play), clock_with_seconds(advert.max(1)), logs)
}

fn seconds(time: &str) -> Result<usize, String> {
    rule(time.len() == 8, "a time must be HH:MM:SS")?;
    Ok(read_clock(time)? as usize)
}

fn validate(play_time: String, adv_time: String, logs: Vec<String>) -> Validity {
    let play = seconds(&play_time)?;
    within("the seconds of play_time", play, SECONDS)?;
    within("the seconds of adv_time", seconds(&adv_time)?, 1..=play)?;
    length_within("logs", &logs, LOGS)?;
    for log in &logs {
        let (start, end) = log.split_once('-').ok_or("a log must have two times")?;
        within("a log's end in seconds", seconds(end)?, seconds(start)? + 1..=play)?;
    }
    Ok(())
}

fn solution(play_time: String, adv_time: String, logs: Vec<String>) -> String {
    let [play, advert] = [play_time, adv_time].map(|time| seconds(&time).unwrap());
    let mut watched = vec![0_i64; play + 2];
    for log in &logs {
        watched[seconds(&log[..8]).unwrap() + 1] += 1;
        watched[seconds(&log[9..]).unwrap() + 1] -= 1;
    }
    for second in (0..play).chain(0..play) {
        watched[second + 1] += watched[second];
    }
    let best =
        (0..=play - advert).min_by_key(|&start| Reverse(watched[start + advert] - watched[start]));
    clock_with_seconds(best.unwrap() as i64)
}
