//! # 디스크 컨트롤러
//!
//! - level: 3
//! - set: 힙(Heap)
//!
//! Run the shortest job of those that can start soonest.

use crate::entry::*;

const JOBS: RangeInclusive<usize> = 1..=500;
const REQUEST: RangeInclusive<i32> = 0..=1000;
const DURATION: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let count = draw.size(JOBS);
    let longest = draw.kind(&[*DURATION.end(), 10, 100, 30]);
    // The disk is busy all the time, or has idle spells. Round times make ties.
    let busy = count as i32 * longest / 2;
    let latest = draw.pick(&[busy / 4, busy, 2 * busy]).min(*REQUEST.end());
    let step = draw.pick(&[1, 1, longest / 5]);
    draw.list(count, |draw| {
        vec![step * draw.int(0..=latest / step), step * draw.int(1..=longest / step)]
    })
}

fn validate(jobs: Vec<Vec<i32>>) -> Validity {
    rectangle("jobs", &jobs, JOBS, 2..=2)?;
    each_within("the request times", jobs.iter().map(|job| &job[0]), REQUEST)?;
    each_within("the durations", jobs.iter().map(|job| &job[1]), DURATION)
}

fn solution(mut jobs: Vec<Vec<i32>>) -> i32 {
    let count = jobs.len() as i32;
    let (mut now, mut total) = (0, 0);
    while let Some(next) = (0..jobs.len()).min_by_key(|&at| (jobs[at][0].max(now), jobs[at][1])) {
        let job = jobs.swap_remove(next);
        now = now.max(job[0]) + job[1];
        total += now - job[0];
    }
    total / count
}
