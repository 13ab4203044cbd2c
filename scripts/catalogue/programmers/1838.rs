//! # 몸짱 트레이너 라이언의 고민
//!
//! - level: 3
//! - set: 2017 카카오코드 본선
//!
//! Only the largest crowd matters. For each distance, a search finds how many lockers can be that
//! far apart.

use crate::entry::*;
use std::collections::HashMap;

const SIDE: RangeInclusive<usize> = 1..=10;
const GUESTS: RangeInclusive<usize> = 0..=1000;
const TIME: RangeInclusive<i32> = 600..=1320;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<Vec<i32>>) {
    let n = draw.size(SIDE);
    // The answer changes most among small crowds, and last at half the lockers.
    let (small, any) = (draw.int(2..=2 * n), draw.int(1..=n * n));
    let half = (n * n).div_ceil(2) + draw.int(0..=1);
    let crowd = draw.kind(&[small, small, any, half]).min(n * n);
    let count = draw.size(GUESTS).max(draw.pick(&[crowd, crowd, 0]));
    let peak = draw.int(TIME);
    let longest = draw.pick(&[3, 60, TIME.end() - TIME.start()]);
    let mut present = vec![0; *TIME.end() as usize + 1];
    let mut timetable = Vec::new();
    for guest in 0..count {
        let middle = if guest < crowd { peak } else { draw.int(TIME) };
        let from = (middle - draw.int(0..=longest)).max(*TIME.start());
        let to = (middle + draw.int(0..=longest)).min(*TIME.end());
        let (from, to) = (from.min(TIME.end() - 1), to.max(from + 1).min(*TIME.end()));
        let stay = &mut present[from as usize..=to as usize];
        if !stay.contains(&crowd) {
            stay.iter_mut().for_each(|guests| *guests += 1);
            timetable.push(vec![from, to]);
        }
    }
    draw.shuffle(&mut timetable);
    (n as i32, timetable.len() as i32, timetable)
}

fn largest_crowd(timetable: &[Vec<i32>]) -> usize {
    let present =
        |time: i32| timetable.iter().filter(|stay| stay[0] <= time && time <= stay[1]).count();
    timetable.iter().map(|stay| present(stay[0])).max().unwrap_or(0)
}

fn validate(n: i32, m: i32, timetable: Vec<Vec<i32>>) -> Validity {
    within("n", n, SIDE)?;
    within("m", m, GUESTS)?;
    rectangle("timetable", &timetable, m..=m, 2..=2)?;
    each_within("timetable", timetable.iter().flatten(), TIME)?;
    rule(timetable.iter().all(|stay| stay[0] < stay[1]), "a guest must leave after entering")?;
    within("the largest crowd", largest_crowd(&timetable), 0..=n * n)
}

/// How many of the `free` lockers can be used, if each rules out those `near` it.
fn capacity(free: u128, near: &[u128], known: &mut HashMap<u128, usize>) -> usize {
    if free == 0 {
        return 0;
    }
    if let Some(&most) = known.get(&free) {
        return most;
    }
    let with_first = 1 + capacity(free & !near[free.trailing_zeros() as usize], near, known);
    let most = with_first.max(capacity(free & (free - 1), near, known));
    known.insert(free, most);
    most
}

fn solution(n: i32, m: i32, timetable: Vec<Vec<i32>>) -> i32 {
    let crowd = largest_crowd(&timetable[..m as usize]);
    if crowd < 2 {
        return 0;
    }
    let fits = |&distance: &i32| {
        let near = |one: i32| {
            let is_near =
                |other: &i32| (one / n - other / n).abs() + (one % n - other % n).abs() < distance;
            (0..n * n).filter(is_near).map(|other| 1 << other).sum::<u128>()
        };
        let near = Vec::from_iter((0..n * n).map(near));
        capacity((1 << (n * n)) - 1, &near, &mut HashMap::new()) >= crowd
    };
    Vec::from_iter(1..2 * n).partition_point(fits) as i32
}
