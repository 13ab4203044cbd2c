//! # 무인도 여행
//!
//! - level: 2
//! - set: 연습문제

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 3..=100;

fn generate(draw: &mut Draw) -> Vec<String> {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    let sea = draw.kind(&[0.0, 0.5, 0.35, 0.7, 1.0, 0.9, 0.45]);
    let cell = |draw: &mut Draw| if draw.chance(sea) { 'X' } else { draw.int(b'1'..=b'9').into() };
    draw.grid(rows, columns, cell).into_iter().map(String::from_iter).collect()
}

fn validate(maps: Vec<String>) -> Validity {
    rectangle::<u8>("maps", &maps, SIDE, SIDE)?;
    each_text_within("maps", &maps, SIDE, "X123456789")
}

fn solution(maps: Vec<String>) -> Vec<i32> {
    let (rows, columns) = (maps.len(), maps[0].len());
    let mut food = Vec::from_iter(maps.concat().chars().map(|cell| cell.to_digit(10)));
    let mut islands = Vec::new();
    for start in 0..food.len() {
        let mut days = 0;
        let mut pending = vec![(start / columns, start % columns)];
        while let Some(cell) = pending.pop() {
            if let Some(more) = food[cell.0 * columns + cell.1].take() {
                days += more as i32;
                pending.extend(neighbours(cell, (rows, columns)));
            }
        }
        islands.extend((days > 0).then_some(days));
    }
    islands.sort();
    if islands.is_empty() {
        islands.push(-1);
    }
    islands
}
