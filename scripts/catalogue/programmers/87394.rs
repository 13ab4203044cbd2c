//! # 쿼리의 모음의 개수
//!
//! - level: 5
//! - set: 월간 코드 챌린지 시즌3
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Split a stretch at its least value. Lower queries are free, those of that value must cover each
//! place that has it, and higher ones lie within one part. Each such family is counted for every
//! number of queries, and the families are interleaved.

use crate::entry::*;

const QUERIES: RangeInclusive<usize> = 1..=50;
const LENGTH: RangeInclusive<usize> = 1..=50;
const VALUE: RangeInclusive<i32> = 1..=100_000;
const MODULUS: i64 = 998_244_353;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    // With few values, the least comes in several places.
    let variety = draw.kind(&[1, 50, 3, 2, 6]);
    let values = draw.distinct(variety, VALUE);
    let a = draw.list_of(LENGTH, |draw| draw.pick(&values));
    // Too few queries give 0.
    let fewest = draw.kind(&[a.len(), a.len(), 1]);
    (draw.size(fewest..=*QUERIES.end()) as i32, a)
}

fn validate(q: i32, a: Vec<i32>) -> Validity {
    within("q", q, QUERIES)?;
    numbers_within("a", &a, LENGTH, VALUE)
}

/// Joins a family with any number of free queries, each within a stretch and of one of some values.
fn with_free(ways: &[i64], length: usize, values: i32) -> Vec<i64> {
    let choices = (length * (length + 1) / 2) as i64 * i64::from(values);
    let powers = std::iter::successors(Some(1), |power| Some(power * choices % MODULUS));
    interleaved(ways, &Vec::from_iter(powers.take(ways.len())))
}

fn interleaved(one: &[i64], other: &[i64]) -> Vec<i64> {
    let ways = |total: usize| {
        let (mut sum, mut orders) = (0, 1);
        for some in 0..=total {
            sum += orders % MODULUS * one[some] % MODULUS * other[total - some] % MODULUS;
            orders = orders * (total - some) as i64 / (some as i64 + 1);
        }
        sum % MODULUS
    };
    (0..one.len()).map(ways).collect()
}

/// Joins a family with the queries above `floor` that make this stretch.
fn with_stretch(ways: Vec<i64>, stretch: &[i32], floor: i32) -> Vec<i64> {
    let Some(&least) = stretch.iter().min() else { return ways };
    // Inclusion and exclusion over the places that stay uncovered, by where the last one ends.
    let mut gaps = vec![(0, with_free(&ways, stretch.len(), least - floor - 1))];
    let mut covered = Vec::new();
    for end in (0..=stretch.len()).filter(|&at| at == stretch.len() || stretch[at] == least) {
        covered = vec![0; ways.len()];
        for (start, before) in &gaps {
            for (sum, more) in covered.iter_mut().zip(with_free(before, end - start, 1)) {
                *sum = (*sum + more) % MODULUS;
            }
        }
        gaps.push((end + 1, covered.iter().map(|count| MODULUS - count).collect()));
    }
    stretch.split(|&it| it == least).fold(covered, |ways, part| with_stretch(ways, part, least))
}

fn solution(q: i32, a: Vec<i32>) -> i32 {
    let no_queries = (0..=q).map(|count| i64::from(count == 0)).collect();
    with_stretch(no_queries, &a, 0)[q as usize] as i32
}
