//! The matching rules: pure functions from an answer and an output to their first difference.

mod lines;
mod tokens;
mod tolerance;
mod values;

pub use tolerance::Tolerance;

use crate::text::cursor::Cursor;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Exact,
    /// Equal but for white space at line ends and blank lines at the end.
    Trimmed,
    /// Equal but for one final newline.
    FinalNewline,
    Tokens(Option<Tolerance>),
    Json(Option<Tolerance>),
}

/// A byte offset into each side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub expected: u64,
    pub actual: u64,
}

impl Difference {
    fn here(expected: &Cursor, actual: &Cursor) -> Difference {
        Difference { expected: expected.offset(), actual: actual.offset() }
    }

    fn unless(self, same: bool) -> Compared {
        same.then_some(()).ok_or(self)
    }
}

pub type Compared = Result<(), Difference>;

pub fn compare(rule: Rule, expected: &mut Cursor, actual: &mut Cursor) -> Compared {
    match rule {
        Rule::Exact => lines::exact(expected, actual),
        Rule::Trimmed => lines::trimmed(expected, actual),
        Rule::FinalNewline => lines::final_newline(expected, actual),
        Rule::Tokens(tolerance) => tokens::compare(expected, actual, tolerance),
        Rule::Json(tolerance) => values::compare(expected, actual, tolerance),
    }
}

fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace()
}

fn both_ended(expected: &mut Cursor, actual: &mut Cursor) -> Compared {
    Difference::here(expected, actual).unless(expected.peek().is_none() && actual.peek().is_none())
}

#[cfg(test)]
mod tests;
