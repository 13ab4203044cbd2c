//! # 수열과 구간 쿼리 4
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝
//!
//! Assumed: k is never 0, though the bounds allow it, since accepted solutions divide by it.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const VALUE: RangeInclusive<i32> = 0..=1_000_000;
const STEP: RangeInclusive<i32> = 0..=5;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<Vec<i32>>) {
    let arr = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    let queries = draw.list_of(LENGTH, |draw| {
        let (s, e) = draw.interval(0..arr.len() as i32);
        vec![s, e, draw.int(1..=*STEP.end())]
    });
    (arr, queries)
}

fn validate(arr: Vec<i32>, queries: Vec<Vec<i32>>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)?;
    rectangle("queries", &queries, LENGTH, 3..=3)?;
    queries.iter().try_for_each(|query| {
        within("e", query[1], 0..=arr.len() - 1)?;
        within("s", query[0], 0..=query[1])?;
        within("k", query[2], STEP)
    })
}

fn solution(mut arr: Vec<i32>, queries: Vec<Vec<i32>>) -> Vec<i32> {
    for query in queries {
        for at in query[0]..=query[1] {
            arr[at as usize] += i32::from(at.checked_rem(query[2]).unwrap_or(at) == 0);
        }
    }
    arr
}
