//! # 선인장 숨기기
//!
//! - level: 2
//! - set: 2025 카카오 하반기 2차
//!
//! A place first gets wet at the least time within it. Windows are widened by doubling, first along
//! the rows and then down the columns.

use crate::entry::*;
use std::cmp::Reverse;

const CELLS: RangeInclusive<usize> = 1..=500_000;

fn generate(draw: &mut Draw) -> (i32, i32, i32, i32, Vec<Vec<i32>>) {
    let most = *CELLS.end();
    let tallest = draw.kind(&[most.isqrt(), most.isqrt(), most, 1, most.isqrt()]);
    let m = draw.size(1..=tallest);
    let n = draw.size(1..=most / m);
    // Half of each side is the worst case for looking at every cell of every place.
    let any = (draw.int(1..=m), draw.int(1..=n));
    let small = (draw.int(1..=m.min(3)), draw.int(1..=n.min(3)));
    let half = (m.div_ceil(2), n.div_ceil(2));
    let (h, w) =
        if draw.is_largest() && draw.chance(0.5) { half } else { draw.kind(&[half, any, small]) };
    let some = draw.int(1..=m * n);
    let count = draw.kind(&[m * n, some, m * n, some.isqrt()]);
    let cells = draw.permutation(m * n);
    let drops = edge_rows(cells[..count].iter().map(|cell| (cell / n, cell % n)).collect(), 0);
    (m as i32, n as i32, h as i32, w as i32, drops)
}

fn validate(m: i32, n: i32, h: i32, w: i32, drops: Vec<Vec<i32>>) -> Validity {
    within("m", m, CELLS)?;
    within("m × n", i64::from(m) * i64::from(n), CELLS)?;
    within("h", h, 1..=m)?;
    within("w", w, 1..=n)?;
    rectangle("drops", &drops, 1..=m * n, 2..=2)?;
    for cell in &drops {
        within("a drop's row", cell[0], 0..=m - 1)?;
        within("a drop's column", cell[1], 0..=n - 1)?;
    }
    no_repeats("drops", drops.iter().map(|cell| [cell[0], cell[1]]))
}

fn solution(m: i32, n: i32, h: i32, w: i32, drops: Vec<Vec<i32>>) -> Vec<i32> {
    let mut wet_at = vec![usize::MAX; (m * n) as usize];
    for (time, cell) in drops.iter().enumerate() {
        wet_at[(cell[0] * n + cell[1]) as usize] = time;
    }
    for (length, stride) in [(w, 1), (h, n)] {
        let mut covered = 1;
        while covered < length {
            let more = covered.min(length - covered);
            let shift = (more * stride) as usize;
            wet_at = wet_at.iter().zip(&wet_at[shift..]).map(|(a, b)| *a.min(b)).collect();
            covered += more;
        }
    }
    let places = (0..=m - h).flat_map(|row| (0..=n - w).map(move |column| [row, column]));
    places
        .min_by_key(|[row, column]| Reverse(wet_at[(row * n + column) as usize]))
        .unwrap()
        .to_vec()
}
