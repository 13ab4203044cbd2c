//! Safe Zone by another method: each mine adds the cells around it to a set, and what is not in
//! the set is safe.

use std::collections::BTreeSet;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let cells: Vec<char> = input.chars().filter(char::is_ascii_digit).collect();
    let n = input.matches('[').count() as i32 - 1;
    let mut dangerous: BTreeSet<(i32, i32)> = BTreeSet::new();
    for mine in (0..n * n).filter(|&at| cells[at as usize] == '1') {
        for step in 0..9 {
            dangerous.insert((mine / n + step / 3 - 1, mine % n + step % 3 - 1));
        }
    }
    dangerous.retain(|(row, column)| (0..n).contains(row) && (0..n).contains(column));
    println!("{}", cells.len() - dangerous.len());
}
