//! # TITLE
//!
//! <ADDRESS>

use std::io;

fn main() {
    // What the game sends once, before the first turn.
    let _setup = read_line();

    // The referee ends the game.
    loop {
        let turn = read_line();
        eprintln!("this turn: {turn}");
        println!("WAIT");
    }
}

/// Reads one line only: the judge keeps stdin open. Panics at the end of the input.
fn read_line() -> String {
    let line = io::stdin().lines().next().expect("unexpected end of input");
    line.expect("the input is not text")
}
