//! # TITLE
//!
//! <ADDRESS>

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let line = input.lines().next().expect("unexpected end of input");
    let count = line.trim_end().chars().count();
    writeln!(io::stdout(), "{count} characters")
}
