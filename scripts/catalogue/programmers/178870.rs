//! # 연속된 부분 수열의 합
//!
//! - level: 2
//! - set: 연습문제
//!
//! A sliding window finds each run with the sum, from left to right.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 5..=1_000_000;
const VALUE: RangeInclusive<i32> = 1..=1000;
const SUM: RangeInclusive<i32> = 5..=1_000_000_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    // Among few values, many runs have the same sum.
    let values = draw.kind(&[VALUE, VALUE, 1..=3, 1..=8, 999..=1000]);
    let mut sequence = draw.list_of(LENGTH, |draw| draw.int(values.clone()));
    sequence.sort();
    let (first, last) = draw.interval(0..sequence.len());
    let runs = [first..=last, first..=last, 0..=last, first..=sequence.len() - 1, last..=last];
    let k = sequence[draw.kind(&runs)].iter().sum();
    draw.require(SUM.contains(&k));
    (sequence, k)
}

fn shortest_run(sequence: &[i32], k: i32) -> Option<(usize, usize)> {
    let (mut first, mut sum) = (0, 0);
    let run_to = |last: usize| {
        sum += sequence[last];
        while sum > k {
            sum -= sequence[first];
            first += 1;
        }
        (sum == k).then_some((first, last))
    };
    (0..sequence.len()).filter_map(run_to).min_by_key(|(first, last)| last - first)
}

fn validate(sequence: Vec<i32>, k: i32) -> Validity {
    numbers_within("sequence", &sequence, LENGTH, VALUE)?;
    rule(sequence.is_sorted(), "sequence must be sorted")?;
    within("k", k, SUM)?;
    rule(shortest_run(&sequence, k).is_some(), "some run must add up to k")
}

fn solution(sequence: Vec<i32>, k: i32) -> Vec<i32> {
    let (first, last) = shortest_run(&sequence, k).unwrap();
    vec![first as i32, last as i32]
}
