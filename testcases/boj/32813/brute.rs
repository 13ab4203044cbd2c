//! Oooh I See by another method: every letter `O` votes for the cells around it, and a digit with
//! eight votes is a location.

use std::collections::BTreeMap;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut votes: BTreeMap<(usize, usize), u32> = BTreeMap::new();
    let mut digits: Vec<(usize, usize)> = Vec::new();
    for (row, line) in (1..).zip(input.split_whitespace().skip(2)) {
        for (column, symbol) in (1..).zip(line.chars()) {
            if symbol == '0' {
                digits.push((row, column));
                continue;
            }
            for near_row in row - 1..=row + 1 {
                for near_column in column - 1..=column + 1 {
                    *votes.entry((near_row, near_column)).or_default() += 1;
                }
            }
        }
    }
    digits.retain(|digit| votes.get(digit) == Some(&8));
    match digits.len() {
        0 => println!("Oh no!"),
        1 => println!("{} {}", digits[0].0, digits[0].1),
        count => println!("Oh no! {count} locations"),
    }
}
