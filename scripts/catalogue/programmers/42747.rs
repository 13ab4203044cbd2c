//! # H-Index
//!
//! - level: 2
//! - set: 정렬
//!
//! From the most cited down, count the papers that are cited at least as often as their rank.

use crate::entry::*;

const PAPERS: RangeInclusive<usize> = 1..=1000;
const CITED: RangeInclusive<i32> = 0..=10_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let count = draw.size(PAPERS);
    // The index may be 0, the number of papers, or a number that is not in the list.
    let near = count as i32 + 1;
    let most = draw.kind(&[*CITED.end(), near, 2 * near, near / 2, near, 1]);
    let uncited = draw.pick(&[0.0, 0.0, 0.4, 0.9]);
    draw.list(count, |draw| if draw.chance(uncited) { 0 } else { draw.int(0..=most) })
}

fn validate(citations: Vec<i32>) -> Validity {
    numbers_within("citations", &citations, PAPERS, CITED)
}

fn solution(mut citations: Vec<i32>) -> i32 {
    citations.sort();
    citations.into_iter().rev().zip(1..).filter(|(cited, rank)| cited >= rank).count() as i32
}
