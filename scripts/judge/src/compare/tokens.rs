//! The rules under which only the words matter.

use super::{is_space, Compared, Difference, NumberComparison};
use crate::text::cursor::Cursor;

/// A longer word is compared a piece at a time, and is never taken for a number.
const PIECE: usize = 4096;

pub fn compare(expected: &mut Cursor, actual: &mut Cursor, near: NumberComparison) -> Compared {
    let mut wanted = Vec::new();
    let mut given = Vec::new();
    let mut mid_word = false;
    loop {
        if !mid_word {
            expected.skip(is_space);
            actual.skip(is_space);
            if expected.peek().is_none() && actual.peek().is_none() {
                return Ok(());
            }
        }
        let place = Difference::here(expected, actual);
        read_piece(expected, &mut wanted);
        read_piece(actual, &mut given);
        let whole = !mid_word && wanted.len() < PIECE && given.len() < PIECE;
        let is_near = || near(&String::from_utf8_lossy(&wanted), &String::from_utf8_lossy(&given));
        place.unless(wanted == given || (whole && is_near()))?;
        mid_word = wanted.len() == PIECE;
    }
}

fn read_piece(side: &mut Cursor, piece: &mut Vec<u8>) {
    piece.clear();
    piece.extend(std::iter::from_fn(|| side.take_if(|byte| !is_space(byte))).take(PIECE));
}
