//! # Oooh I See
//!
//! <https://www.acmicpc.net/problem/32813>
//!
//! A location is a digit `0` ringed by eight letters `O`, so it is the centre of a 3 x 3 window
//! that equals one fixed pattern. Sliding that window over the map takes O(rows x columns).

use std::io::{self, BufRead, BufWriter, Write};
use std::str::FromStr;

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
    let (rows, _columns): (usize, usize) = (input.read(), input.read());
    let map: Vec<String> = (0..rows).map(|_| input.read()).collect();
    match locations(&map)[..] {
        [] => writeln!(out, "Oh no!"),
        [(row, column)] => writeln!(out, "{row} {column}"),
        ref many => writeln!(out, "Oh no! {} locations", many.len()),
    }
}

fn main() -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    solve(&mut Input::default(), &mut out)?;
    out.flush()
}

/// Reads stdin a few kilobytes at a time, and never waits for more than it was asked for.
#[derive(Default)]
struct Input {
    chunk: String,
    at: usize,
    after_token: bool,
}

#[allow(dead_code)]
impl Input {
    /// The next token. Panics at the end of the input.
    #[track_caller]
    fn read<T: FromStr>(&mut self) -> T {
        let hint = "unexpected end of input; try_read gives None there";
        self.try_read().expect(hint)
    }

    /// The next token, or `None` at the end of the input. Panics if it is not a `T`.
    #[track_caller]
    fn try_read<T: FromStr>(&mut self) -> Option<T> {
        while self.skip(|byte| byte <= b' ') == self.chunk.len() {
            self.refill()?;
        }
        let (start, end) = (self.at, self.skip(|byte| byte > b' '));
        self.after_token = true;
        let token = &self.chunk[start..end];
        let Ok(value) = token.parse() else {
            panic!("cannot read {token:?} as {}", std::any::type_name::<T>());
        };
        Some(value)
    }

    /// What a token left of its line, or else the next line. `None` at the end of the input.
    fn line(&mut self) -> Option<String> {
        let mut line = String::new();
        while !line.ends_with('\n') && (self.at < self.chunk.len() || self.refill().is_some()) {
            let part = self.chunk[self.at..].split_inclusive('\n').next()?;
            self.at += part.len();
            line += part;
        }
        if std::mem::take(&mut self.after_token) && line.trim().is_empty() {
            return self.line();
        }
        line.lines().next().map(String::from)
    }

    fn skip(&mut self, wanted: impl Fn(u8) -> bool) -> usize {
        let (bytes, mut at) = (self.chunk.as_bytes(), self.at);
        while at < bytes.len() && wanted(bytes[at]) {
            at += 1;
        }
        self.at = at;
        at
    }

    /// Takes what has arrived, up to its last white space, so that no token is cut in two.
    #[cold]
    fn refill(&mut self) -> Option<()> {
        let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
        while !matches!(bytes.last(), Some(..=b' ')) {
            let ready = stdin.fill_buf().expect("cannot read stdin");
            let last = ready.iter().rposition(|&byte| byte <= b' ');
            let count = last.map_or(ready.len(), |last| last + 1);
            if count == 0 {
                break;
            }
            bytes.extend_from_slice(&ready[..count]);
            stdin.consume(count);
        }
        (self.chunk, self.at) = (String::from_utf8(bytes).expect("the input is not text"), 0);
        (!self.chunk.is_empty()).then_some(())
    }
}
