//! # TITLE
//!
//! <ADDRESS>

use std::io;

fn main() {
    // Read here what the game sends only once, before the first turn.

    // Each pass is one turn, and the referee ends the game.
    loop {
        let turn = read_line();
        eprintln!("this turn: {turn}");
        println!("WAIT");
    }
}

/// Reads one line only: the judge may keep stdin open. Panics at the end of the input.
fn read_line() -> String {
    let line = io::stdin().lines().next().expect("unexpected end of input");
    line.expect("the input is not text")
}
