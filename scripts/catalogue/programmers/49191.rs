//! # 순위
//!
//! - level: 3
//! - set: 그래프
//!
//! A rank is known if the transitive closure compares the boxer with every other. Assumed: no result
//! is given twice.

use crate::entry::*;

const BOXERS: RangeInclusive<usize> = 2..=100;
const RESULTS: RangeInclusive<usize> = 1..=4500;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    let n = draw.size(BOXERS);
    let ranking = draw.permutation(n);
    // Results between neighbours in the ranking make long chains, which settle ranks.
    let near = draw.kind(&[0.9, 1.0, 0.7, 0.5]);
    let far = draw.kind(&[0.9, 0.0, 0.3, 0.1, 0.6]);
    let mut results = Vec::new();
    for winner in 0..n {
        for loser in winner + 1..n {
            if draw.chance(if loser == winner + 1 { near } else { far }) {
                results.push((ranking[winner], ranking[loser]));
            }
        }
    }
    draw.shuffle(&mut results);
    results.truncate(*RESULTS.end());
    draw.require(!results.is_empty());
    (n as i32, edge_rows(results, 1))
}

/// For each boxer, a bit for each one who is weaker.
fn weaker(n: usize, results: &[Vec<i32>]) -> Vec<u128> {
    let mut weaker = vec![0; n];
    for result in results {
        weaker[result[0] as usize - 1] |= 1 << (result[1] - 1);
    }
    for via in 0..n {
        let beyond = weaker[via];
        weaker.iter_mut().filter(|set| **set >> via & 1 == 1).for_each(|set| *set |= beyond);
    }
    weaker
}

fn validate(n: i32, results: Vec<Vec<i32>>) -> Validity {
    within("n", n, BOXERS)?;
    rectangle("results", &results, RESULTS, 2..=2)?;
    each_within("results", results.iter().flatten(), 1..=n)?;
    let mut sets = weaker(n as usize, &results).into_iter().enumerate();
    rule(sets.all(|(boxer, set)| set >> boxer & 1 == 0), "the results may not form a cycle")
}

fn solution(n: i32, results: Vec<Vec<i32>>) -> i32 {
    let n = n as usize;
    let weaker = weaker(n, &results);
    let stronger = |boxer: usize| weaker.iter().filter(|&set| set >> boxer & 1 == 1).count();
    (0..n).filter(|&boxer| stronger(boxer) + weaker[boxer].count_ones() as usize == n - 1).count()
        as i32
}
