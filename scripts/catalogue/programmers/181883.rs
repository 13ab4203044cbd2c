//! # 수열과 구간 쿼리 1
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const VALUE: RangeInclusive<i32> = 0..=1_000_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<Vec<i32>>) {
    let arr = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    let queries = draw.list_of(LENGTH, |draw| {
        let (first, last) = draw.interval(0..arr.len() as i32);
        vec![first, last]
    });
    (arr, queries)
}

fn validate(arr: Vec<i32>, queries: Vec<Vec<i32>>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)?;
    rectangle("queries", &queries, LENGTH, 2..=2)?;
    each_within("queries", queries.iter().flatten(), 0..=arr.len() - 1)?;
    rule(queries.iter().all(|ends| ends.is_sorted()), "a query may not end before it starts")
}

fn solution(mut arr: Vec<i32>, queries: Vec<Vec<i32>>) -> Vec<i32> {
    for at in queries.iter().flat_map(|ends| ends[0]..=ends[1]) {
        arr[at as usize] += 1;
    }
    arr
}
