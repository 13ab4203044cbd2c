//! # 수열과 구간 쿼리 2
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
        let k = if draw.chance(0.5) { draw.pick(&arr) } else { draw.int(VALUE) };
        vec![first, last, k]
    });
    (arr, queries)
}

fn validate(arr: Vec<i32>, queries: Vec<Vec<i32>>) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)?;
    rectangle("queries", &queries, LENGTH, 3..=3)?;
    for query in &queries {
        within("e", query[1], 0..=arr.len() - 1)?;
        within("s", query[0], 0..=query[1])?;
        within("k", query[2], VALUE)?;
    }
    Ok(())
}

fn solution(arr: Vec<i32>, queries: Vec<Vec<i32>>) -> Vec<i32> {
    let answer = |query: &Vec<i32>| {
        let part = &arr[query[0] as usize..=query[1] as usize];
        *part.iter().filter(|&&number| number > query[2]).min().unwrap_or(&-1)
    };
    queries.iter().map(answer).collect()
}
