//! # Oooh I See
//!
//! <https://www.acmicpc.net/problem/32813>
//!
//! A location is a digit `0` ringed by eight letters `O`, so it is the centre of a 3 x 3 window
//! that equals one fixed pattern. Sliding that window over the map takes O(rows x columns).

use std::io::{self, BufReader, BufWriter, Bytes, Read, Stdin, Write};
use std::str::{self, FromStr};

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

fn solve(input: &mut Input, out: &mut impl Write) -> io::Result<()> {
    let rows: usize = input.read();
    let _columns: usize = input.read();
    let map: Vec<String> = (0..rows).map(|_| input.read()).collect();
    match locations(&map)[..] {
        [] => writeln!(out, "Oh no!"),
        [(row, column)] => writeln!(out, "{row} {column}"),
        ref many => writeln!(out, "Oh no! {} locations", many.len()),
    }
}

fn main() -> io::Result<()> {
    let mut input = Input {
        bytes: BufReader::new(io::stdin()).bytes(),
        token: Vec::new(),
        gap: None,
    };
    let mut out = BufWriter::new(io::stdout().lock());
    solve(&mut input, &mut out)?;
    out.flush()
}

/// Reads stdin as it arrives, and never waits for more than it was asked for.
struct Input {
    bytes: Bytes<BufReader<Stdin>>,
    token: Vec<u8>,
    /// The white space that ended the last token.
    gap: Option<u8>,
}

#[allow(dead_code)]
impl Input {
    /// The next token. Panics at the end of the input.
    #[track_caller]
    fn read<T: FromStr>(&mut self) -> T {
        self.try_read().expect("unexpected end of input")
    }

    /// The next token, or `None` at the end of the input. Panics if it is not a `T`.
    #[track_caller]
    fn try_read<T: FromStr>(&mut self) -> Option<T> {
        self.token.clear();
        for byte in self.bytes.by_ref().map(Result::unwrap) {
            if byte > b' ' {
                self.token.push(byte);
            } else if !self.token.is_empty() {
                self.gap = Some(byte);
                break;
            }
        }
        let token = str::from_utf8(&self.token).expect("the input is not text");
        if token.is_empty() {
            return None;
        }
        let Ok(value) = token.parse() else {
            panic!("cannot read {token:?} as {}", std::any::type_name::<T>());
        };
        Some(value)
    }

    /// What a token left of its line, or else the next line. `None` at the end of the input.
    fn line(&mut self) -> Option<String> {
        let mut line: Vec<u8> = self.gap.into_iter().collect();
        while !line.ends_with(b"\n") {
            let Some(byte) = self.bytes.next() else { break };
            line.push(byte.unwrap());
        }
        let line = String::from_utf8(line).expect("the input is not text");
        if self.gap.take().is_some() && line.trim().is_empty() {
            return self.line();
        }
        line.lines().next().map(String::from)
    }
}
