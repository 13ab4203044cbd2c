//! # 외벽 점검
//!
//! - level: 3
//! - set: 2020 KAKAO BLIND RECRUITMENT
//!
//! For each first point and each set of friends, find the most points in a row that they cover.

use crate::entry::*;

const WALL: RangeInclusive<i32> = 1..=200;
const POINTS: RangeInclusive<usize> = 1..=15;
const FRIENDS: RangeInclusive<usize> = 1..=8;
const DISTANCE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>, Vec<i32>) {
    let (points, friends) = (draw.size(POINTS), draw.size(FRIENDS));
    let longest = draw.kind(&[*WALL.end(), 4 * points as i32, *WALL.end()]);
    let n = draw.pick(&[longest, longest - 1, longest / 2, points as i32]);
    let mut weak = Vec::from_iter(0..n);
    draw.shuffle(&mut weak);
    weak.truncate(points);
    weak.sort();
    let dist = if draw.kind(&[false, true]) {
        // Friends who each cover one run of points exactly must go in the right order.
        let mut first = draw.int(0..points);
        let runs = draw.partition(points.saturating_sub(friends), friends);
        let span = |more: usize| {
            let span = unrolled(n, &weak, first + more) - unrolled(n, &weak, first);
            first += more + 1;
            span.clamp(1, *DISTANCE.end())
        };
        let mut dist = Vec::from_iter(runs.into_iter().map(span));
        draw.shuffle(&mut dist);
        dist
    } else {
        let farthest = (n / draw.pick(&[2, 4, 8, 16])).max(2);
        draw.list(friends, |draw| draw.int(1..=farthest))
    };
    (n, weak, dist)
}

fn unrolled(n: i32, weak: &[i32], at: usize) -> i32 {
    weak[at % weak.len()] + n * (at / weak.len()) as i32
}

fn validate(n: i32, weak: Vec<i32>, dist: Vec<i32>) -> Validity {
    within("n", n, WALL)?;
    numbers_within("weak", &weak, POINTS, 0..=n - 1)?;
    rule(weak.is_sorted_by(|one, next| one < next), "weak must rise strictly")?;
    numbers_within("dist", &dist, FRIENDS, DISTANCE)
}

fn solution(n: i32, weak: Vec<i32>, dist: Vec<i32>) -> i32 {
    let mut enough = Vec::new();
    for first in 0..weak.len() {
        let points = Vec::from_iter((first..first + weak.len()).map(|at| unrolled(n, &weak, at)));
        let mut covered = vec![0; 1 << dist.len()];
        for set in 0..covered.len() {
            let Some(&from) = points.get(covered[set]) else {
                enough.push(set.count_ones() as i32);
                continue;
            };
            for friend in (0..dist.len()).filter(|friend| set >> friend & 1 == 0) {
                let reached = points.partition_point(|&point| point <= from + dist[friend]);
                covered[set | 1 << friend] = covered[set | 1 << friend].max(reached);
            }
        }
    }
    enough.into_iter().min().unwrap_or(-1)
}
