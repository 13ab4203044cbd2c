//! # [카카오 인턴] 보석 쇼핑
//!
//! - level: 3
//! - set: 2020 카카오 인턴십
//! - efficiency: Tested
//!
//! A sliding window drops its first gem whenever it holds another of that kind.

use crate::entry::*;
use std::collections::{HashMap, HashSet};

const GEMS: RangeInclusive<usize> = 1..=100_000;
const NAME: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> Vec<String> {
    let count = draw.size(GEMS);
    // Many kinds make long windows, which are the worst case for counting each window anew.
    let variety = draw.kind(&[count / 2 + 1, count / 20 + 3, 4, count.isqrt() + 1, 2]);
    let names = draw.unique(variety, |draw| {
        let length = draw.int(NAME);
        draw.string(length, UPPER)
    });
    let mut gems = Vec::from_iter((0..count).map(|_| draw.pick(&names)));
    match draw.kind(&["in turn", "any", "one rare", "any", "any", "sorted", "any"]) {
        "in turn" => gems = names.iter().cycle().take(count).cloned().collect(),
        "one rare" => gems[draw.int(0..count)] = draw.string_of(NAME, UPPER),
        "sorted" => gems.sort(),
        _ => {}
    }
    gems
}

fn validate(gems: Vec<String>) -> Validity {
    length_within("gems", &gems, GEMS)?;
    each_text_within("gems", &gems, NAME, UPPER)
}

fn solution(gems: Vec<String>) -> Vec<i32> {
    let kinds = gems.iter().collect::<HashSet<_>>().len();
    let mut last_seen = HashMap::new();
    let mut first = 0;
    let mut best = [0, gems.len() - 1];
    for (last, gem) in gems.iter().enumerate() {
        last_seen.insert(gem, last);
        while last_seen[&gems[first]] > first {
            first += 1;
        }
        if last_seen.len() == kinds && last - first < best[1] - best[0] {
            best = [first, last];
        }
    }
    best.map(|at| at as i32 + 1).to_vec()
}
