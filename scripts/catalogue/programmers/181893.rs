//! # 배열 조각하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: the bound on the number of queries is not strict, since the example reaches it.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 5..=100_000;
const VALUE: RangeInclusive<i32> = 0..=100;
const QUERIES: usize = 50;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let arr = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    let count = draw.size(1..QUERIES.min(arr.len() / 2));
    // Small cuts leave something for the later queries.
    let share = draw.kind(&[count as i32, 1]);
    let mut left = arr.len() as i32;
    let cut = |at: usize| {
        let dropped = draw.int(0..=(left - 1) / share);
        left -= dropped;
        [left - 1, dropped][at % 2]
    };
    (arr, (0..count).map(cut).collect())
}

fn carve<'a>(arr: &'a [i32], query: &[i32]) -> Option<&'a [i32]> {
    query.iter().enumerate().try_fold(arr, |rest, (at, &index)| {
        let index = usize::try_from(index).ok().filter(|&index| index < rest.len())?;
        Some([&rest[..=index], &rest[index..]][at % 2])
    })
}

fn validate(arr: Vec<i32>, query: Vec<i32>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)?;
    length_within("query", &query, 1..=QUERIES.min(arr.len() / 2))?;
    rule(carve(&arr, &query).is_some(), "each query must be an index of what is left")
}

fn solution(arr: Vec<i32>, query: Vec<i32>) -> Vec<i32> {
    carve(&arr, &query).unwrap().to_vec()
}
