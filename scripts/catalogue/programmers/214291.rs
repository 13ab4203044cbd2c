//! # 집합과 쿼리
//!
//! - level: 5
//! - set: 2023 현대모비스 알고리즘 경진대회 예선
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Items that once move together never part, so they are one group of a union-find. A move joins
//! all the groups that it takes, which pays for visiting them.

use crate::entry::*;
use std::collections::BTreeMap;

const ITEMS: RangeInclusive<usize> = 1..=500_000;
const QUERIES: RangeInclusive<usize> = 1..=500_000;

/// A set, and the query by which a group entered it.
type Place = (usize, usize);

struct Sets {
    groups: DisjointSets,
    places: Vec<Place>,
    roots: BTreeMap<Place, usize>,
}

impl Sets {
    fn new(n: usize) -> Sets {
        let places = Vec::from_iter((0..n).map(|item| (item, 0)));
        Sets {
            groups: DisjointSets::new(n),
            roots: places.iter().copied().zip(0..).collect(),
            places,
        }
    }

    fn place(&mut self, item: i32) -> Place {
        self.places[self.groups.root(item as usize)]
    }

    /// Tells whether the two items were in one set.
    fn run(&mut self, time: usize, query: &[i32]) -> bool {
        let (x, y) = (self.place(query[1]), self.place(query[2]));
        let (taken, set) = match query[0] {
            1 if x.0 != y.0 => ((y.0, 0)..=(y.0, time), x.0),
            2 if x <= y => (x..=y, self.places.len() + time),
            _ => return x.0 == y.0,
        };
        let root = self.roots[&y];
        while let Some((&place, &other)) = self.roots.range(taken.clone()).next() {
            self.roots.remove(&place);
            self.groups.join(other, root);
        }
        self.places[root] = (set, time);
        self.roots.insert((set, time), root);
        x.0 == y.0
    }
}

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    let n = draw.size(ITEMS);
    let count = (3 * draw.size(QUERIES)).min(*QUERIES.end());
    // One set that keeps growing, or that keeps moving whole, is slow to copy.
    let hub = draw.kind(&["none", "takes", "none", "moves"]);
    let mut sets = Sets::new(n);
    let query = |time: usize| {
        let q = if time == count { 3 } else { draw.pick(&[1, 3, 1, 2, 1, 3]) };
        let [mut x, mut y] = [(); 2].map(|()| draw.int(0..n as i32));
        match (q, hub) {
            (1 | 2, "takes") => x = 0,
            (1, "moves") => y = 0,
            _ => {}
        }
        if q == 2 {
            let (set, entered) = sets.place(x);
            let mut later = sets.roots.range((set, draw.int(entered..=time))..=(set, time));
            y = later.next().map_or(x, |(_, &root)| root as i32);
        }
        sets.run(time, &[q, x, y]);
        vec![q, x, y]
    };
    (n as i32, (1..=count).map(query).collect())
}

fn validate(n: i32, queries: Vec<Vec<i32>>) -> Validity {
    within("n", n, ITEMS)?;
    rectangle("queries", &queries, QUERIES, 3..=3)?;
    let mut sets = Sets::new(n as usize);
    for (time, query) in (1..).zip(&queries) {
        within("q", query[0], 1..=3)?;
        each_within("x and y", &query[1..], 0..=n - 1)?;
        rule(sets.run(time, query) || query[0] != 2, "a query 2 must name items of one set")?;
    }
    rule(queries.iter().any(|query| query[0] == 3), "there must be a query 3")
}

fn solution(n: i32, queries: Vec<Vec<i32>>) -> Vec<String> {
    let mut sets = Sets::new(n as usize);
    let answer = |(time, query): (usize, Vec<i32>)| {
        let word = if sets.run(time, &query) { "Yes" } else { "No" };
        (query[0] == 3).then(|| word.to_string())
    };
    (1..).zip(queries).filter_map(answer).collect()
}
