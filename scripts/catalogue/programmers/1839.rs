//! # 튜브의 소개팅
//!
//! - level: 4
//! - set: 2017 카카오코드 본선
//! - unconfirmed: one accepted solution agrees, and the other is wrong on some maps
//!
//! Step by step, keep the least talk with which each cell can be reached.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 2..=50;
const TALK: RangeInclusive<i32> = -1..=i32::MAX;
const PATIENCE: RangeInclusive<i32> = 1..=i32::MAX;
const TABLE: i32 = -1;

fn generate(draw: &mut Draw) -> (i32, i32, i32, Vec<Vec<i32>>) {
    let (m, n) = (draw.size(SIDE), draw.size(SIDE));
    // Some friends talk so much that a detour pays, or that a sum exceeds 32 bits.
    let (quiet, chatty) = draw.kind(&[(3, 100), (10_000_000, i32::MAX), (1, 9), (9, i32::MAX)]);
    let tables = draw.pick(&[0.0, 0.1, 0.2]);
    let mut time_map = draw.grid(m, n, |draw| {
        let most = if draw.chance(0.35) { chatty } else { quiet };
        if draw.chance(tables) {
            TABLE
        } else {
            draw.int(most / 3..=most)
        }
    });
    if draw.kind(&[false, false, true]) {
        // Rows of talkers with one gap each make the quietest way wind.
        for row in time_map.iter_mut().skip(1).step_by(2) {
            row.fill(chatty);
            row[draw.int(0..n)] = 0;
        }
    }
    (time_map[0][0], time_map[m - 1][n - 1]) = (0, 0);
    let ways = quieter_ways(m, n, &time_map);
    draw.require(!ways.is_empty());
    // Just enough patience for some way, or just too little.
    let [some, least] = [draw.pick(&ways)[1], ways[ways.len() - 1][1]];
    let s = draw.kind(&[least, some, some - 1, least, *PATIENCE.end()]);
    (m as i32, n as i32, s.max(least).max(1), time_map)
}

/// The length and the talk of each way that is quieter than all shorter ones.
fn quieter_ways(rows: usize, columns: usize, time_map: &[Vec<i32>]) -> Vec<[i32; 2]> {
    let mut least = vec![vec![i64::from(i32::MAX) + 1; columns]; rows];
    let mut arrivals = vec![(0, (0, 0))];
    let mut ways = Vec::new();
    let mut steps = 0;
    while !arrivals.is_empty() {
        arrivals.sort();
        for (before, (row, column)) in std::mem::take(&mut arrivals) {
            let talk = before + i64::from(time_map[row][column]);
            if time_map[row][column] != TABLE && talk < least[row][column] {
                least[row][column] = talk;
                arrivals.extend(neighbours((row, column), (rows, columns)).map(|it| (talk, it)));
                ways.extend(
                    ((row, column) == (rows - 1, columns - 1)).then_some([steps, talk as i32]),
                );
            }
        }
        steps += 1;
    }
    ways
}

fn validate(m: i32, n: i32, s: i32, time_map: Vec<Vec<i32>>) -> Validity {
    within("m", m, SIDE)?;
    within("n", n, SIDE)?;
    within("s", s, PATIENCE)?;
    rectangle("time_map", &time_map, m..=m, n..=n)?;
    each_within("time_map", time_map.iter().flatten(), TALK)?;
    rule(matches!(time_map.concat()[..], [0, .., 0]), "the start and the goal must be 0")?;
    let ways = quieter_ways(m as usize, n as usize, &time_map);
    rule(ways.iter().any(|way| way[1] <= s), "some way must take at most s")
}

fn solution(m: i32, n: i32, s: i32, time_map: Vec<Vec<i32>>) -> Vec<i32> {
    quieter_ways(m as usize, n as usize, &time_map).iter().find(|way| way[1] <= s).unwrap().to_vec()
}
