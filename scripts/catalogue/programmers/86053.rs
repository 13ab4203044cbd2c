//! # 금과 은 운반하기
//!
//! - level: 3
//! - set: 월간 코드 챌린지 시즌3
//!
//! Search for the least time in which enough gold, enough silver and enough of both can each arrive.

use crate::entry::*;

const CITIES: RangeInclusive<usize> = 1..=100_000;
const METAL: RangeInclusive<i32> = 0..=1_000_000_000;
const LOAD: RangeInclusive<i32> = 1..=100;
const TRIP: RangeInclusive<i32> = 1..=100_000;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<i32>, Vec<i32>, Vec<i32>, Vec<i32>) {
    let count = draw.size(CITIES);
    let richest = draw.kind(&[*METAL.end(), *METAL.end(), 20, 10_000]);
    let empty = draw.pick(&[0.0, 0.4]);
    let stock = |draw: &mut Draw| if draw.chance(empty) { 0 } else { draw.int(0..=richest) };
    let (mut g, mut s) = (draw.list(count, stock), draw.list(count, stock));
    let mut w = draw.list(count, |draw| draw.int(LOAD));
    let mut t = draw.list(count, |draw| draw.int(TRIP));
    if draw.kind(&[false, false, false, false, false, false, true]) {
        // The longest time of all, when the slowest truck must carry everything.
        (g, s) = (vec![0; count], vec![0; count]);
        (g[0], s[0], w[0], t[0]) = (*METAL.end(), *METAL.end(), 1, *TRIP.end());
    }
    let [a, b] = [&g, &s].map(|stocks| {
        let all = total(stocks).min((*METAL.end()).into()) as i32;
        if draw.chance(0.3) {
            all
        } else {
            draw.int(0..=all)
        }
    });
    (a, b, g, s, w, t)
}

fn total(stocks: &[i32]) -> i64 {
    stocks.iter().copied().map(i64::from).sum()
}

fn validate(a: i32, b: i32, g: Vec<i32>, s: Vec<i32>, w: Vec<i32>, t: Vec<i32>) -> Validity {
    within("a", a, METAL)?;
    within("b", b, METAL)?;
    numbers_within("g", &g, CITIES, METAL)?;
    numbers_within("s", &s, g.len()..=g.len(), METAL)?;
    numbers_within("w", &w, g.len()..=g.len(), LOAD)?;
    numbers_within("t", &t, g.len()..=g.len(), TRIP)?;
    rule(
        total(&g) >= a.into() && total(&s) >= b.into(),
        "the cities must hold enough of each metal",
    )
}

fn solution(a: i32, b: i32, g: Vec<i32>, s: Vec<i32>, w: Vec<i32>, t: Vec<i32>) -> i64 {
    let is_enough = |time: i64| {
        let (mut gold, mut silver, mut both) = (0, 0, 0);
        for city in 0..g.len() {
            let carried = (time / i64::from(t[city]) + 1) / 2 * i64::from(w[city]);
            gold += carried.min(g[city].into());
            silver += carried.min(s[city].into());
            both += carried.min((g[city] + s[city]).into());
        }
        gold >= a.into() && silver >= b.into() && both >= (a + b).into()
    };
    let (mut low, mut high) = (0, 2 * i64::from(a + b) * i64::from(*TRIP.end()));
    while low < high {
        let middle = (low + high) / 2;
        (low, high) = if is_enough(middle) { (low, middle) } else { (middle + 1, high) };
    }
    low
}
