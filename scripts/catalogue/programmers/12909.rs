//! # 올바른 괄호
//!
//! - level: 2
//! - set: 스택/큐
//! - efficiency: Tested
//!
//! The depth must never fall below 0, and must end at 0.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;

fn generate(draw: &mut Draw) -> String {
    let pairs = draw.size(1..=LENGTH.end() / 2);
    // Deep nesting is the worst case for deleting `()` again and again.
    let opening = draw.kind(&[0.5, 1.0, 0.1]);
    let mut s = Vec::new();
    let mut opened = 0;
    while s.len() < 2 * pairs {
        let opens = opened < pairs && (2 * opened == s.len() || draw.chance(opening));
        opened += usize::from(opens);
        s.push(if opens { '(' } else { ')' });
    }
    let at = draw.int(0..s.len());
    match draw.kind(&["balanced", "rotated", "balanced", "one missing", "one flipped"]) {
        "rotated" => s.rotate_left(at),
        "one missing" => _ = s.remove(at),
        "one flipped" => s[at] = if s[at] == '(' { ')' } else { '(' },
        _ => {}
    }
    String::from_iter(s)
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, "()")
}

fn solution(s: String) -> bool {
    let step = |depth: u32, mark: char| depth.checked_add_signed(if mark == '(' { 1 } else { -1 });
    s.chars().try_fold(0, step) == Some(0)
}
