//! # 여행경로
//!
//! - level: 3
//! - set: 깊이/너비 우선 탐색(DFS/BFS)
//!
//! Hierholzer's algorithm, taking the first airport by name. Accepted solutions backtrack, so the
//! site's trips must be far shorter than its bound allows, and so are these.

use crate::entry::*;
use std::collections::{BTreeMap, HashSet};

const AIRPORTS: RangeInclusive<usize> = 3..=10_000;
const START: &str = "ICN";

fn generate(draw: &mut Draw) -> Vec<Vec<String>> {
    // Few airports give repeated tickets and dead ends. A long trip visits each only once.
    let is_long = draw.is_largest() && draw.kind(&[true, false]);
    let count = if is_long { 500 } else { draw.size(3..=6) };
    let mut airports = draw.unique(count, |draw| draw.string(3, UPPER));
    airports.retain(|airport| airport != START);
    airports.truncate(count - 1);
    airports.insert(0, START.to_string());
    let mut trip = airports.clone();
    if !is_long {
        trip.extend((0..draw.size(0..=5)).map(|_| draw.pick(&airports)));
        draw.shuffle(&mut trip[1..]);
        trip.dedup();
    }
    let mut tickets = Vec::from_iter(trip.windows(2).map(<[String]>::to_vec));
    draw.shuffle(&mut tickets);
    tickets
}

fn validate(tickets: Vec<Vec<String>>) -> Validity {
    rectangle("tickets", &tickets, 1..=usize::MAX, 2..=2)?;
    each_text_within("tickets", tickets.iter().flatten(), 3..=3, UPPER)?;
    let airports: HashSet<&String> = tickets.iter().flatten().collect();
    within("the number of airports", airports.len(), AIRPORTS)?;
    let trip = solution(tickets.clone());
    let mut used = Vec::from_iter(trip.windows(2));
    let mut given = Vec::from_iter(tickets.iter().map(Vec::as_slice));
    used.sort();
    given.sort();
    rule(used == given, "the tickets must form one trip from ICN")
}

fn solution(mut tickets: Vec<Vec<String>>) -> Vec<String> {
    tickets.sort();
    let mut unused: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for ticket in tickets.iter().rev() {
        unused.entry(&ticket[0]).or_default().push(&ticket[1]);
    }
    let mut path = vec![START];
    let mut trip = Vec::new();
    while let Some(&here) = path.last() {
        match unused.get_mut(here).and_then(Vec::pop) {
            Some(next) => path.push(next),
            None => trip.extend(path.pop().map(String::from)),
        }
    }
    trip.reverse();
    trip
}
