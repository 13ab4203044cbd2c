//! The rule that two texts spell the same JSON value. Lists and strings are streamed.

use super::{both_ended, Compared, Difference, NumberComparison};
use crate::text::cursor::Cursor;
use crate::text::json::{self, Json, MAX_DEPTH};

pub fn compare(expected: &mut Cursor, actual: &mut Cursor, near: NumberComparison) -> Compared {
    value(expected, actual, near, 0)?;
    next_token(expected, actual);
    both_ended(expected, actual)
}

fn next_token(expected: &mut Cursor, actual: &mut Cursor) -> Difference {
    json::peek(expected);
    json::peek(actual);
    Difference::here(expected, actual)
}

fn eat_both(expected: &mut Cursor, actual: &mut Cursor, byte: u8) -> bool {
    let both = json::peek(expected) == Some(byte) && json::peek(actual) == Some(byte);
    both && expected.eat(byte) && actual.eat(byte)
}

fn value(
    expected: &mut Cursor,
    actual: &mut Cursor,
    near: NumberComparison,
    depth: usize,
) -> Compared {
    let place = next_token(expected, actual);
    if depth < MAX_DEPTH && eat_both(expected, actual, b'[') {
        let mut first = true;
        while !eat_both(expected, actual, b']') {
            next_token(expected, actual).unless(first || eat_both(expected, actual, b','))?;
            value(expected, actual, near, depth + 1)?;
            first = false;
        }
        return Ok(());
    }
    if eat_both(expected, actual, b'"') {
        return text(expected, actual);
    }
    let opener = |side: &mut Cursor| side.peek().filter(|byte| b"[{\"".contains(byte));
    place.unless(opener(expected) == opener(actual))?;
    match (json::value(expected, depth), json::value(actual, depth)) {
        (Ok(wanted), Ok(given)) => place.unless(same(&wanted, &given, near)),
        _ => Err(place),
    }
}

fn text(expected: &mut Cursor, actual: &mut Cursor) -> Compared {
    loop {
        let place = Difference::here(expected, actual);
        match (json::symbol(expected), json::symbol(actual)) {
            (Ok(None), Ok(None)) => return Ok(()),
            (Ok(wanted), Ok(given)) if wanted == given => {}
            _ => return Err(place),
        }
    }
}

fn same(wanted: &Json, given: &Json, near: NumberComparison) -> bool {
    match (wanted, given) {
        (Json::Number(a), Json::Number(b)) => json::same_number(a, b) || near(a, b),
        (Json::List(a), Json::List(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b, near))
        }
        (Json::Object(a), Json::Object(b)) => {
            let has = |(key, a): &(String, Json)| {
                b.iter().any(|(other, b)| key == other && same(a, b, near))
            };
            a.len() == b.len() && a.iter().all(has)
        }
        _ => wanted == given,
    }
}
