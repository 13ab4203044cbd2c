//! The few lines around one place in a stream of any size.

use crate::text::cursor::Cursor;
use crate::text::visible::{dot_trailing_spaces, escape, is_continuation, width};
use std::collections::VecDeque;

/// How many bytes are shown on each side of the place.
const REACH: usize = 48;

pub struct Excerpt {
    pub line: u64,
    /// Counted in characters, from 1.
    pub column: u64,
    /// The numbered lines, with a caret under the place.
    pub rows: Vec<String>,
}

/// The end of a line's text so far.
#[derive(Default)]
struct Tail {
    bytes: VecDeque<u8>,
    cut: bool,
}

impl Tail {
    fn push(&mut self, byte: u8) {
        self.bytes.push_back(byte);
        if self.bytes.len() > REACH {
            self.cut = true;
            self.bytes.pop_front();
        }
    }

    fn show(mut self) -> String {
        let bytes = self.bytes.make_contiguous();
        let broken =
            bytes.iter().take(3).take_while(|&&byte| self.cut && is_continuation(byte)).count();
        format!("{}{}", if self.cut { "…" } else { "" }, escape(&bytes[broken..]))
    }
}

pub fn around(mut text: Cursor, offset: u64) -> Excerpt {
    let mut line = 1;
    let mut column = 1;
    let mut previous = None;
    let mut left = Tail::default();
    while let Some(byte) = (text.offset() < offset).then(|| text.take_byte()).flatten() {
        if byte == b'\n' {
            (line, column) = (line + 1, 1);
            previous = Some(std::mem::take(&mut left));
        } else {
            column += u64::from(!is_continuation(byte));
            left.push(byte);
        }
    }
    // Two characters may share their first bytes, and the place is where the character starts.
    let mut shared = Vec::new();
    if text.peek().is_some_and(is_continuation) {
        if let Some(lead) = left.bytes.iter().rev().take(3).position(|&byte| byte >= 0xc0) {
            shared.extend(left.bytes.drain(left.bytes.len() - 1 - lead..));
            column -= 1;
        }
    }
    let left = left.show();
    let (right, mark) = rest_of_line(&mut text, shared);
    let row = |number: u64, text: &str, mark: &str| {
        format!("{number:>4} | {}{mark}", dot_trailing_spaces(text))
    };
    let mut rows: Vec<String> =
        previous.map(|tail| row(line - 1, &tail.show(), "↵")).into_iter().collect();
    rows.push(row(line, &(left.clone() + &right), mark));
    rows.push(format!("{:1$}^", "", width(&row(line, &left, ""))));
    if mark == "↵" && text.peek().is_some() {
        let (next, mark) = rest_of_line(&mut text, Vec::new());
        rows.push(row(line + 1, &next, mark));
    }
    Excerpt { line, column, rows }
}

/// The start of what is left of a line, and a mark for how it goes on.
fn rest_of_line(text: &mut Cursor, mut bytes: Vec<u8>) -> (String, &'static str) {
    bytes.extend(std::iter::from_fn(|| text.take_if(|byte| byte != b'\n')).take(REACH));
    bytes.extend(std::iter::from_fn(|| text.take_if(is_continuation)).take(3));
    let mark = match text.take_byte() {
        None => "<end>",
        Some(b'\n') => "↵",
        Some(_) => "…",
    };
    (escape(&bytes), mark)
}
