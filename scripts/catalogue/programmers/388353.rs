//! # 지게차와 크레인
//!
//! - level: 2
//! - set: 2025 프로그래머스 코드챌린지 1차 예선
//!
//! Put an empty border around the store, and flood from it before each request for the forklift.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 2..=50;
const REQUESTS: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>) {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    let kinds = draw.kind(&[UPPER, "ABZ", "ABCDZ", "ABCDEFGZ", "AAABBZ"]);
    let storage = draw.list(rows, |draw| draw.string(columns, kinds));
    // A few cranes leave holes that open to the outside only later. Many would empty the store.
    let cranes = draw.kind(&[0.15, 0.0, 0.3, 0.1]);
    let most = draw.pick(&[kinds.len(), 2 * kinds.len(), *REQUESTS.end()]);
    let requests = draw.list_of(1..=most, |draw| {
        let letter = draw.pick(kinds.as_bytes());
        char::from(letter).to_string().repeat(1 + usize::from(draw.chance(cranes)))
    });
    (storage, requests)
}

fn validate(storage: Vec<String>, requests: Vec<String>) -> Validity {
    rectangle::<u8>("storage", &storage, SIDE, SIDE)?;
    each_text_within("storage", &storage, SIDE, UPPER)?;
    length_within("requests", &requests, REQUESTS)?;
    each_text_within("requests", &requests, 1..=2, UPPER)?;
    rule(requests.iter().all(|it| it.ends_with(&it[..1])), "a request must name one kind")
}

fn solution(storage: Vec<String>, requests: Vec<String>) -> i32 {
    let size = (storage.len() + 2, storage[0].len() + 2);
    let mut grid = vec![vec![b' '; size.1]; size.0];
    for (row, line) in grid[1..].iter_mut().zip(&storage) {
        *row = format!(" {line} ").into_bytes();
    }
    for request in requests.iter().map(String::as_bytes) {
        let outside = steps_from((0, 0), size, |(row, column)| grid[row][column] == b' ');
        for (row, column) in (0..size.0 * size.1).map(|at| (at / size.1, at % size.1)) {
            let is_exposed =
                neighbours((row, column), size).any(|it| outside[it.0][it.1].is_some());
            if grid[row][column] == request[0] && (is_exposed || request.len() == 2) {
                grid[row][column] = b' ';
            }
        }
    }
    grid.iter().flatten().filter(|&&cell| cell != b' ').count() as i32
}
