//! # Oooh I See
//!
//! <https://www.acmicpc.net/problem/32813>
//!
//! A location is a digit `0` ringed by eight letters `O`, so it is the centre of a 3 x 3 window
//! that equals one fixed pattern. Sliding that window over the map takes O(rows x columns).

use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

const PATTERN: [&str; 3] = ["OOO", "O0O", "OOO"];

/// The row and column of every location, counted from 1.
fn locations(map: &[String]) -> Vec<(usize, usize)> {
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

fn solve(input: &mut Tokens, out: &mut impl Write) -> io::Result<()> {
    let (rows, _columns): (usize, usize) = (input.read(), input.read());
    let map: Vec<String> = (0..rows).map(|_| input.read()).collect();
    match locations(&map)[..] {
        [] => writeln!(out, "Oh no!"),
        [(row, column)] => writeln!(out, "{row} {column}"),
        ref many => writeln!(out, "Oh no! {} locations", many.len()),
    }
}

struct Tokens<'a>(SplitAsciiWhitespace<'a>);

impl Tokens<'_> {
    /// Panics at the end of the input, or on a token that is not a `T`.
    #[track_caller]
    fn read<T: FromStr>(&mut self) -> T {
        let token = self.0.next().expect("unexpected end of input");
        let Ok(value) = token.parse() else {
            panic!("cannot read {token:?} as {}", std::any::type_name::<T>());
        };
        value
    }
}

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut out = BufWriter::new(io::stdout().lock());
    solve(&mut Tokens(text.split_ascii_whitespace()), &mut out)?;
    out.flush()
}
