//! # Pirate's treasure
//!
//! <https://www.codingame.com/training/easy/pirates-treasure>
//!
//! The treasure is the only free cell in the 3 x 3 block around it. Clipping that block to the
//! map covers corners and edges alike, and trying each cell takes O(width x height).

use std::io;

const FREE: u8 = 0;

/// The column and row of the first treasure in reading order.
fn treasure(map: &[Vec<u8>]) -> Option<(usize, usize)> {
    let (width, height) = (map[0].len(), map.len());
    let around = |at: usize, size: usize| at.saturating_sub(1)..size.min(at + 2);
    let is_treasure = |&(x, y): &(usize, usize)| {
        let rows = &map[around(y, height)];
        let block = rows.iter().flat_map(|row| &row[around(x, width)]);
        map[y][x] == FREE && block.filter(|&&cell| cell == FREE).count() == 1
    };
    let mut cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    cells.find(is_treasure)
}

fn main() {
    let _width = read_numbers()[0];
    let height = read_numbers()[0];
    let map: Vec<Vec<u8>> = (0..height).map(|_| read_numbers()).collect();
    let (x, y) = treasure(&map).expect("the map has no treasure");
    println!("{x} {y}");
}

fn read_numbers() -> Vec<u8> {
    let number = |word: &str| word.parse().expect("expected a number");
    read_line().split_whitespace().map(number).collect()
}

/// Reads one line only: the judge may keep stdin open. Panics at the end of the input.
fn read_line() -> String {
    let line = io::stdin().lines().next().expect("unexpected end of input");
    line.expect("the input is not text")
}
