//! # 바탕화면 정리
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=50;

fn generate(draw: &mut Draw) -> Vec<String> {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    let mut wallpaper = vec![".".repeat(columns); rows];
    for _ in 0..draw.kind(&[1, 2, 3, 1, 6, rows * columns]) {
        let (row, column) = (draw.int(0..rows), draw.int(0..columns));
        wallpaper[row].replace_range(column..=column, "#");
    }
    wallpaper
}

fn validate(wallpaper: Vec<String>) -> Validity {
    rectangle::<u8>("wallpaper", &wallpaper, SIDE, SIDE)?;
    each_text_within("wallpaper", &wallpaper, SIDE, ".#")?;
    rule(wallpaper.concat().contains('#'), "wallpaper must have a file")
}

fn solution(wallpaper: Vec<String>) -> Vec<i32> {
    let top = wallpaper.iter().position(|row| row.contains('#')).unwrap();
    let bottom = wallpaper.iter().rposition(|row| row.contains('#')).unwrap();
    let left = wallpaper.iter().filter_map(|row| row.find('#')).min().unwrap();
    let right = wallpaper.iter().filter_map(|row| row.rfind('#')).max().unwrap();
    [top, left, bottom + 1, right + 1].map(|line| line as i32).to_vec()
}
