//! # 행렬 테두리 회전하기
//!
//! - level: 2
//! - set: 2021 Dev-Matching: 웹 백엔드 개발자(상반기)
//!
//! Carry each number to the next cell of the border.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 2..=100;
const QUERIES: RangeInclusive<usize> = 1..=10_000;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<Vec<i32>>) {
    let (rows, columns) = (draw.size(SIDE) as i32, draw.size(SIDE) as i32);
    let queries = draw.list_of(QUERIES, |draw| {
        let (top, bottom) = draw.interval(1..rows);
        let (left, right) = draw.interval(1..columns);
        vec![top, left, bottom + 1, right + 1]
    });
    (rows, columns, queries)
}

fn validate(rows: i32, columns: i32, queries: Vec<Vec<i32>>) -> Validity {
    within("rows", rows, SIDE)?;
    within("columns", columns, SIDE)?;
    rectangle("queries", &queries, QUERIES, 4..=4)?;
    queries.iter().try_for_each(|query| {
        within("x1", query[0], 1..=rows - 1)?;
        within("y1", query[1], 1..=columns - 1)?;
        within("x2", query[2], query[0] + 1..=rows)?;
        within("y2", query[3], query[1] + 1..=columns)
    })
}

fn solution(rows: i32, columns: i32, queries: Vec<Vec<i32>>) -> Vec<i32> {
    let mut matrix = Vec::from_iter(1..=rows * columns);
    let rotate = |query: &Vec<i32>| {
        let (height, width) = (query[2] - query[0], query[3] - query[1]);
        let mut cell = (query[0] - 1) * columns + query[1] - 1;
        let mut carried = matrix[cell as usize];
        let mut least = carried;
        for (step, count) in [(1, width), (columns, height), (-1, width), (-columns, height)] {
            for _ in 0..count {
                cell += step;
                std::mem::swap(&mut carried, &mut matrix[cell as usize]);
                least = least.min(carried);
            }
        }
        least
    };
    queries.iter().map(rotate).collect()
}
