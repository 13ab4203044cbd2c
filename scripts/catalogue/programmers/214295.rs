//! # 미로 주행 테스트
//!
//! - level: 5
//! - set: 2023 현대모비스 알고리즘 경진대회 본선
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! For each parity of x + y, take s and t as half of x + y and of x - y. A test is then a rectangle,
//! and the maze's walls are diagonals. Sweep along s with a segment tree of the t that no failed test
//! covers: their count and their sum give the points between two diagonals.

use crate::entry::*;

const SIDE: RangeInclusive<i32> = 3..=1_000_000_000;
const TESTS: RangeInclusive<usize> = 1..=250_000;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<Vec<i32>>) {
    let widest = draw.kind(&[*SIDE.end(), *SIDE.end(), 12]);
    let [n, m] = [(); 2].map(|()| draw.int(*SIDE.start()..=widest));
    let sign = (draw.int(0..=n), draw.int(0..=m));
    // Failed tests are the work. The largest inputs have a fifth, to keep this entry quick.
    let failing = if draw.is_largest() { 0.2 } else { draw.pick(&[0.5, 0.9, 1.0, 0.1]) };
    let shrinking = draw.kind(&[1, 3, 1, 1000]);
    let tests = draw.list_of(TESTS, |draw| {
        let (x, y) = (draw.int(0..=n), draw.int(0..=m));
        let distance = (x - sign.0).abs() + (y - sign.1).abs();
        if distance > 0 && draw.chance(failing) {
            vec![x, y, draw.int(0..distance) / shrinking, 0]
        } else {
            vec![x, y, n + m - draw.int(0..=n + m - distance) / shrinking, 1]
        }
    });
    (n, m, tests)
}

/// The covers of a span of t, and the count and the sum of its free t.
#[derive(Clone, Copy, Default)]
struct Node {
    covers: i32,
    count: i64,
    sum: i64,
}

/// A tree over some edges is its root, and then the trees of its two halves.
fn cover(tree: &mut [Node], edges: &[i64], span: (i64, i64), change: i32) {
    let (low, high, middle) = (edges[0], edges[edges.len() - 1], edges.len() / 2);
    if span.1 <= low || high <= span.0 {
        return;
    }
    if span.0 <= low && high <= span.1 {
        tree[0].covers += change;
    } else {
        cover(&mut tree[1..], &edges[..=middle], span, change);
        cover(&mut tree[2 * middle..], &edges[middle..], span, change);
    }
    (tree[0].count, tree[0].sum) = match (tree[0].covers, edges.len()) {
        (0, 2) => (high - low, (high - low) * (low + high - 1) / 2),
        (0, _) => (tree[1].count + tree[2 * middle].count, tree[1].sum + tree[2 * middle].sum),
        _ => (0, 0),
    };
}

/// The sum of `end - t` over the free t below `end`.
fn shortfall(tree: &[Node], edges: &[i64], end: i64) -> i64 {
    let middle = edges.len() / 2;
    if end <= edges[0] || tree[0].count == 0 {
        0
    } else if end >= edges[edges.len() - 1] {
        end * tree[0].count - tree[0].sum
    } else if edges.len() == 2 {
        (end - edges[0]) * (end - edges[0] + 1) / 2
    } else {
        shortfall(&tree[1..], &edges[..=middle], end)
            + shortfall(&tree[2 * middle..], &edges[middle..], end)
    }
}

fn count_points(n: i64, m: i64, tests: &[Vec<i32>], parity: i64) -> i64 {
    let (mut along, mut across) = ((0, (n + m - parity) / 2 + 1), (-m, n));
    // The walls bend at these two.
    let mut events = Vec::from([n, m].map(|side| ((side - parity) / 2 + 1, (0, 0), 0)));
    for test in tests {
        let [x, y, d] = [test[0], test[1], test[2]].map(i64::from);
        let [s, t] =
            [x + y - parity, x - y - parity].map(|it| ((it - d + 1) >> 1, ((it + d) >> 1) + 1));
        if test[3] == 1 {
            along = (along.0.max(s.0), along.1.min(s.1));
            across = (across.0.max(t.0), across.1.min(t.1));
        } else {
            events.extend([(s.0, t, 1), (s.1, t, -1)]);
        }
    }
    if along.0 >= along.1 || across.0 >= across.1 {
        return 0;
    }
    events.push((along.1, across, 0));
    events.sort_unstable_by_key(|event| (event.0, -event.2));
    let ends = events.iter().flat_map(|&(_, (low, high), _)| [low, high]);
    let mut edges = Vec::from_iter(ends.map(|end| end.clamp(across.0, across.1)));
    edges.sort_unstable();
    edges.dedup();
    let mut tree = vec![Node::default(); 2 * edges.len()];
    for pair in edges.windows(2) {
        cover(&mut tree, &edges, (pair[0], pair[1]), 0);
    }
    let (mut total, mut from) = (0, along.0);
    for (s, span, change) in events {
        let to = s.clamp(along.0, along.1);
        if from < to {
            let below = |[one, other]: [i64; 2]| {
                shortfall(&tree, &edges, one.max(other))
                    - shortfall(&tree, &edges, one.min(other) - 1)
            };
            total += below([from, to - 1].map(|s| s.min(n - parity - s) + 1));
            total -= below([from, to - 1].map(|s| (s - m).max(-s - parity)));
        }
        from = to;
        cover(&mut tree, &edges, span, change);
    }
    total
}

fn validate(n: i32, m: i32, tests: Vec<Vec<i32>>) -> Validity {
    each_within("n and m", &[n, m], SIDE)?;
    rectangle("tests", &tests, TESTS, 4..=4)?;
    for test in &tests {
        within("x", test[0], 0..=n)?;
        within("y", test[1], 0..=m)?;
        within("d", test[2], 0..=n + m)?;
        within("flag", test[3], 0..=1)?;
    }
    rule(solution(n, m, tests) > 0, "some point must fit every test")
}

fn solution(n: i32, m: i32, tests: Vec<Vec<i32>>) -> i64 {
    (0..2).map(|parity| count_points(n.into(), m.into(), &tests, parity)).sum()
}
