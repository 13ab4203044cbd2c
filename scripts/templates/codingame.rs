//! # TITLE
//!
//! <ADDRESS>

use std::io;

fn main() {
    let n: i64 = read_line().trim().parse().expect("expected a number");
    println!("{n}");
}

/// Reads one line only: the judge may keep stdin open. Panics at the end of the input.
fn read_line() -> String {
    let line = io::stdin().lines().next().expect("unexpected end of input");
    line.expect("the input is not text")
}
