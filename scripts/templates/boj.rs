//! # TITLE
//!
//! <ADDRESS>

use std::io::{self, BufWriter, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

fn solve(input: &mut Tokens, out: &mut impl Write) -> io::Result<()> {
    let n: i64 = input.read();
    writeln!(out, "{n}")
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
