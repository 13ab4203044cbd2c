//! # [PCCP 기출문제] 2번 / 퍼즐 게임 챌린지
//!
//! - level: 2
//! - set: PCCP 기출문제
//!
//! The time falls as the level rises, so a binary search finds the level. It is at least 1.

use crate::entry::*;

const PUZZLES: RangeInclusive<usize> = 1..=300_000;
const DIFFICULTY: RangeInclusive<i32> = 1..=100_000;
const TIME: RangeInclusive<i32> = 1..=10_000;
const LIMIT: RangeInclusive<i64> = 1..=1_000_000_000_000_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>, i64) {
    let mut diffs = draw.list_of(PUZZLES, |draw| draw.int(DIFFICULTY));
    diffs[0] = 1;
    let times = draw.list(diffs.len(), |draw| draw.int(TIME));
    let hardest = *diffs.iter().max().unwrap();
    let levels = [hardest, draw.int(1..=hardest), 1];
    let [least, some, most] = levels.map(|level| total_time(&diffs, &times, level));
    let generous = draw.log_uniform(most..=*LIMIT.end());
    let limit = draw.kind(&[least, some, some - 1, some, most - 1, generous, some + 1]);
    (diffs, times, limit.max(least))
}

fn total_time(diffs: &[i32], times: &[i32], level: i32) -> i64 {
    let retries =
        |at: usize| i64::from((diffs[at] - level).max(0)) * i64::from(times[at - 1] + times[at]);
    (1..diffs.len()).map(retries).chain(times.iter().map(|&time| time.into())).sum()
}

fn validate(diffs: Vec<i32>, times: Vec<i32>, limit: i64) -> Validity {
    numbers_within("diffs", &diffs, PUZZLES, DIFFICULTY)?;
    numbers_within("times", &times, diffs.len()..=diffs.len(), TIME)?;
    rule(diffs[0] == 1, "the first difficulty must be 1")?;
    within("limit", limit, LIMIT)?;
    rule(total_time(&diffs, &times, *DIFFICULTY.end()) <= limit, "some level must meet the limit")
}

fn solution(diffs: Vec<i32>, times: Vec<i32>, limit: i64) -> i32 {
    let (mut low, mut high) = DIFFICULTY.into_inner();
    while low < high {
        let middle = (low + high) / 2;
        if total_time(&diffs, &times, middle) <= limit {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
