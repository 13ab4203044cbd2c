//! The rules under which the layout of lines matters.

use super::{both_ended, is_space, Compared, Difference};
use crate::text::cursor::Cursor;

/// Moves past what both sides share, and returns the last byte of it.
fn skip_shared(expected: &mut Cursor, actual: &mut Cursor) -> Option<u8> {
    let mut last = None;
    while let Some(byte) = actual.peek().filter(|&byte| expected.eat(byte)) {
        actual.eat(byte);
        last = Some(byte);
    }
    last
}

pub fn exact(expected: &mut Cursor, actual: &mut Cursor) -> Compared {
    skip_shared(expected, actual);
    both_ended(expected, actual)
}

pub fn final_newline(expected: &mut Cursor, actual: &mut Cursor) -> Compared {
    let last = skip_shared(expected, actual);
    let place = Difference::here(expected, actual);
    if last != Some(b'\n') {
        expected.eat(b'\n');
        actual.eat(b'\n');
    }
    both_ended(expected, actual).map_err(|_| place)
}

pub fn trimmed(expected: &mut Cursor, actual: &mut Cursor) -> Compared {
    let line_ends = |side: &mut Cursor| {
        side.skip(|byte| byte != b'\n' && is_space(byte));
        matches!(side.peek(), None | Some(b'\n'))
    };
    loop {
        skip_shared(expected, actual);
        Difference::here(expected, actual).unless(line_ends(expected) && line_ends(actual))?;
        if expected.peek().is_none() || actual.peek().is_none() {
            expected.skip(is_space);
            actual.skip(is_space);
            return both_ended(expected, actual);
        }
    }
}
