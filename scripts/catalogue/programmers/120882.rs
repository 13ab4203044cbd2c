//! # 등수 매기기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const STUDENTS: RangeInclusive<usize> = 1..=10;
const MARK: RangeInclusive<i32> = 0..=100;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    // Close marks make means that tie, or differ by only a half.
    let span = draw.kind(&[*MARK.end(), 4, 8]);
    let lowest = draw.int(0..=MARK.end() - span);
    let count = draw.size(STUDENTS);
    draw.unique(count, |draw| draw.list(2, |draw| lowest + draw.int(0..=span)))
}

fn validate(score: Vec<Vec<i32>>) -> Validity {
    rectangle("score", &score, STUDENTS, 2..=2)?;
    each_within("score", score.iter().flatten(), MARK)?;
    no_repeats("score", score)
}

fn solution(score: Vec<Vec<i32>>) -> Vec<i32> {
    let totals = Vec::from_iter(score.iter().map(|marks| marks[0] + marks[1]));
    let rank = |total| 1 + totals.iter().filter(|&other| other > total).count() as i32;
    totals.iter().map(rank).collect()
}
