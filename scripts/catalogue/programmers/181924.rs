//! # 수열과 구간 쿼리 3
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

// A query needs two places.
const LENGTH: RangeInclusive<usize> = 2..=1000;
const VALUE: RangeInclusive<i32> = 0..=1_000_000;
const QUERIES: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<Vec<i32>>) {
    let arr = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    let queries = draw.list_of(QUERIES, |draw| {
        let (i, before_j) = draw.interval(0..arr.len() as i32 - 1);
        vec![i, before_j + 1]
    });
    (arr, queries)
}

fn validate(arr: Vec<i32>, queries: Vec<Vec<i32>>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)?;
    rectangle("queries", &queries, QUERIES, 2..=2)?;
    each_within("queries", queries.iter().flatten(), 0..=arr.len() - 1)?;
    rule(queries.iter().all(|query| query[0] < query[1]), "i must be less than j")
}

fn solution(mut arr: Vec<i32>, queries: Vec<Vec<i32>>) -> Vec<i32> {
    for query in queries {
        arr.swap(query[0] as usize, query[1] as usize);
    }
    arr
}
