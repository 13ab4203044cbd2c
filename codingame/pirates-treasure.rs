//! # Pirate's treasure
//!
//! <https://www.codingame.com/training/easy/pirates-treasure>
//!
//! The treasure is the only free cell in the 3 x 3 block around it. Clipping that block to the
//! map covers corners and edges alike, and trying each cell takes O(width x height).

use std::io;

const FREE: u8 = 0;
const OBSTACLE: u8 = 1;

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

/// Reads one line only: the judge may keep stdin open.
fn read_line(count: usize) -> Option<Vec<u8>> {
    let line = io::stdin().lines().next()?.ok()?;
    let numbers = line.split_whitespace().map(|word| word.parse().ok());
    let numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    (numbers.len() == count).then_some(numbers)
}

fn read_map() -> Result<Vec<Vec<u8>>, &'static str> {
    let size = || Some(usize::from(read_line(1)?[0])).filter(|&n| n > 0);
    let width = size().ok_or("expected the width")?;
    let height = size().ok_or("expected the height")?;
    let row = |_| read_line(width).filter(|row| row.iter().all(|&cell| cell <= OBSTACLE));
    let map: Option<_> = (0..height).map(row).collect();
    map.ok_or("expected a full row of 0s and 1s")
}

fn main() -> Result<(), &'static str> {
    let (x, y) = treasure(&read_map()?).ok_or("the map has no treasure")?;
    println!("{x} {y}");
    Ok(())
}
