//! # 공 이동 시뮬레이션
//!
//! - level: 3
//! - set: 월간 코드 챌린지 시즌3
//!
//! Undo the queries on each axis: the starts form an interval, which grows where it meets a wall.

use crate::entry::*;

const SIDE: RangeInclusive<i32> = 1..=1_000_000_000;
const QUERIES: RangeInclusive<usize> = 1..=200_000;
const DISTANCE: RangeInclusive<i32> = 1..=1_000_000_000;

fn generate(draw: &mut Draw) -> (i32, i32, i32, i32, Vec<Vec<i32>>) {
    let widest = draw.kind(&[*SIDE.end(), *SIDE.end(), 8]);
    let (n, m) = (draw.int(1..=widest), draw.int(1..=widest));
    let side = n.max(m);
    let longest = draw.kind(&[side, side / 1000 + 1, side / 4 + 1, *DISTANCE.end()]);
    let queries = draw.list_of(QUERIES, |draw| vec![draw.int(0..=3), draw.int(1..=longest)]);
    // Few cells can be reached, so most targets are where some ball ends.
    let (mut x, mut y) = (draw.int(0..n), draw.int(0..m));
    if draw.chance(0.8) {
        for query in &queries {
            let (place, side) = if query[0] < 2 { (&mut y, m) } else { (&mut x, n) };
            *place = (*place + shift(query)).clamp(0, side - 1);
        }
    }
    (n, m, x, y, queries)
}

fn shift(query: &[i32]) -> i32 {
    if query[0] % 2 == 0 {
        -query[1]
    } else {
        query[1]
    }
}

fn validate(n: i32, m: i32, x: i32, y: i32, queries: Vec<Vec<i32>>) -> Validity {
    each_within("n and m", &[n, m], SIDE)?;
    within("x", x, 0..=n - 1)?;
    within("y", y, 0..=m - 1)?;
    rectangle("queries", &queries, QUERIES, 2..=2)?;
    for query in queries {
        within("command", query[0], 0..=3)?;
        within("dx", query[1], DISTANCE)?;
    }
    Ok(())
}

fn solution(n: i32, m: i32, x: i32, y: i32, queries: Vec<Vec<i32>>) -> i64 {
    let starts = |axis: i32, last: i32, goal: i32| {
        let (mut low, mut high) = (goal, goal);
        for query in queries.iter().rev().filter(|query| query[0] / 2 == axis) {
            if low > 0 {
                low = (low - shift(query)).max(0);
            }
            if high < last {
                high = (high - shift(query)).min(last);
            }
            if low > high {
                return 0;
            }
        }
        i64::from(high - low + 1)
    };
    starts(0, m - 1, y) * starts(1, n - 1, x)
}
