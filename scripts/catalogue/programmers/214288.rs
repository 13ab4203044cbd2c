//! # 상담원 인원
//!
//! - level: 3
//! - set: 2023 현대모비스 알고리즘 경진대회 예선
//!
//! The types wait apart from each other, so share out the spare mentors as in a knapsack.

use crate::entry::*;

const TYPES: RangeInclusive<usize> = 1..=5;
const MENTORS: usize = 20;
const REQUESTS: RangeInclusive<usize> = 3..=300;
const TIME: RangeInclusive<i32> = 1..=1000;
const DURATION: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<Vec<i32>>) {
    let (k, count) = (draw.size(TYPES), draw.size(REQUESTS));
    // People wait only if the mentors are few, and the requests close together.
    let (few, any) = (draw.int(k..=MENTORS.min(k + count / 3)), draw.int(k..=MENTORS));
    let n = draw.kind(&[few.max(any), few, few, few]);
    let span = (count as i32 * draw.kind(&[3, 1, 10])).min(*TIME.end());
    let first = draw.int(1..=TIME.end() - span + 1);
    let mut times = draw.distinct(count, first..first + span);
    times.sort_unstable();
    let request = |time| vec![time, draw.int(DURATION), draw.int(1..=k as i32)];
    (k as i32, n as i32, times.into_iter().map(request).collect())
}

fn validate(k: i32, n: i32, reqs: Vec<Vec<i32>>) -> Validity {
    within("k", k, TYPES)?;
    within("n", n, k as usize..=MENTORS)?;
    rectangle("reqs", &reqs, REQUESTS, 3..=3)?;
    for request in &reqs {
        within("a", request[0], TIME)?;
        within("b", request[1], DURATION)?;
        within("c", request[2], 1..=k)?;
    }
    rule(reqs.is_sorted_by(|one, next| one[0] < next[0]), "the times of reqs must rise")
}

fn waiting(reqs: &[Vec<i32>], topic: i32, mentors: usize) -> i32 {
    let mut free_at = vec![0; mentors];
    let wait = |request: &Vec<i32>| {
        let earliest = free_at.iter_mut().min().unwrap();
        let start = request[0].max(*earliest);
        *earliest = start + request[1];
        start - request[0]
    };
    reqs.iter().filter(|request| request[2] == topic).map(wait).sum()
}

fn solution(k: i32, n: i32, reqs: Vec<Vec<i32>>) -> i32 {
    let spare = (n - k) as usize;
    let mut least = vec![0; spare + 1];
    for topic in 1..=k {
        let waits = Vec::from_iter((0..=spare).map(|extra| waiting(&reqs, topic, 1 + extra)));
        let best =
            |total: usize| (0..=total).map(|extra| waits[extra] + least[total - extra]).min();
        least = (0..=spare).filter_map(best).collect();
    }
    least[spare]
}
