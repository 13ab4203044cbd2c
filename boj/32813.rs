//! # Oooh I See
//!
//! <https://www.acmicpc.net/problem/32813>
//!
//! A location is a digit `0` ringed by eight letters `O`, so it is the centre of a 3 x 3 window
//! that equals one fixed pattern. Sliding that window over the map takes O(rows x columns).

use std::io;

const PATTERN: [&[u8]; 3] = [b"OOO", b"O0O", b"OOO"];

/// The row and column of every location, counted from 1.
fn locations(map: &[&[u8]]) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    for (top, rows) in map.windows(3).enumerate() {
        for left in 0..rows[0].len().saturating_sub(2) {
            if rows.iter().map(|row| &row[left..left + 3]).eq(PATTERN) {
                found.push((top + 2, left + 2));
            }
        }
    }
    found
}

fn parse(input: &str) -> Result<Vec<&[u8]>, &'static str> {
    let mut words = input.split_whitespace();
    let mut size = || words.next()?.parse::<usize>().ok().filter(|&n| n > 0);
    let (rows, columns) = size().zip(size()).ok_or("expected the map's two sizes")?;
    let map: Vec<&[u8]> = words.map(str::as_bytes).collect();
    if map.len() != rows || map.iter().any(|row| row.len() != columns) {
        return Err("the map does not have the stated size");
    }
    if map.concat().iter().any(|cell| !b"O0".contains(cell)) {
        return Err("the map holds a symbol other than O and 0");
    }
    Ok(map)
}

fn main() -> Result<(), &'static str> {
    let input = io::read_to_string(io::stdin()).map_err(|_| "the input is not text")?;
    match locations(&parse(&input)?)[..] {
        [] => println!("Oh no!"),
        [(row, column)] => println!("{row} {column}"),
        ref many => println!("Oh no! {} locations", many.len()),
    }
    Ok(())
}
