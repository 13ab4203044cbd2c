//! # 캠핑
//!
//! - level: 3
//! - set: 2017 카카오코드 예선
//!
//! Going east from a peg, the pegs that have been passed narrow the band in which its partner may lie.

use crate::entry::*;

const PEGS: RangeInclusive<usize> = 2..=5000;
const COORDINATE: RangeInclusive<i32> = 0..=i32::MAX;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    let n = draw.size(PEGS);
    // On few lines, many pegs lie on a tent's edge. With two, most pairs hold a tent.
    let few = n.isqrt() + 1;
    let (width, height) =
        draw.kind(&[(n, n), (2 * n, 2 * n), (few, few), (2, n), (few + 1, few + 1), (n, 3)]);
    let (xs, ys) = (draw.distinct(width, COORDINATE), draw.distinct(height, COORDINATE));
    let cells = Vec::from_iter((0..n).map(|_| [draw.pick(&xs), draw.pick(&ys)]));
    let mut data = Vec::from_iter(cells.into_iter().map(Vec::from));
    data.sort();
    data.dedup();
    draw.require(PEGS.contains(&data.len()));
    draw.shuffle(&mut data);
    (data.len() as i32, data)
}

fn validate(n: i32, data: Vec<Vec<i32>>) -> Validity {
    within("n", n, PEGS)?;
    rectangle("data", &data, n..=n, 2..=2)?;
    each_within("data", data.iter().flatten(), COORDINATE)?;
    no_repeats("data", &data)
}

fn solution(n: i32, data: Vec<Vec<i32>>) -> i32 {
    let mut pegs = Vec::from_iter(data[..n as usize].iter().map(|peg| (peg[0], peg[1])));
    pegs.sort();
    let mut tents = 0;
    for &(x, y) in &pegs {
        let (mut low, mut high) = COORDINATE.into_inner();
        let east = &pegs[pegs.partition_point(|peg| peg.0 <= x)..];
        for line in east.chunk_by(|one, other| one.0 == other.0) {
            let band = low..=high;
            for &(_, other) in line.iter().filter(|peg| peg.1 != y && band.contains(&peg.1)) {
                tents += 1;
                (low, high) =
                    if other < y { (low.max(other), high) } else { (low, high.min(other)) };
            }
        }
    }
    tents
}
