//! # 괄호 회전하기
//!
//! - level: 2
//! - set: 월간 코드 챌린지 시즌2

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const PAIRS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

fn generate(draw: &mut Draw) -> String {
    let pairs = draw.size(1..=LENGTH.end() / 2);
    let opening = draw.kind(&[0.5, 0.1, 0.8]);
    let (mut s, mut closers) = (Vec::new(), Vec::new());
    while s.len() + closers.len() < 2 * pairs {
        if closers.is_empty() || draw.chance(opening) {
            let (opener, closer) = draw.pick(&PAIRS);
            s.push(opener);
            closers.push(closer);
        } else {
            s.extend(closers.pop());
        }
    }
    s.extend(closers.iter().rev());
    let at = draw.int(1..s.len());
    match draw.kind(&["sound", "crossed", "sound", "missing", "sound", "changed", "crossed"]) {
        // Crossed pairs fool a counter for each kind of bracket.
        "crossed" => s.swap(at - 1, at),
        "missing" => _ = s.remove(at),
        "changed" => s[at] = draw.pick(&PAIRS).0,
        _ => {}
    }
    let turn = draw.int(0..s.len());
    s.rotate_left(turn);
    String::from_iter(s)
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, "()[]{}")
}

fn is_balanced(marks: impl Iterator<Item = char>) -> bool {
    let mut closers = Vec::new();
    for mark in marks {
        if let Some(pair) = PAIRS.iter().find(|pair| pair.0 == mark) {
            closers.push(pair.1);
        } else if closers.pop() != Some(mark) {
            return false;
        }
    }
    closers.is_empty()
}

fn solution(s: String) -> i32 {
    let rotated = |turn: usize| s[turn..].chars().chain(s[..turn].chars());
    (0..s.len()).filter(|&turn| is_balanced(rotated(turn))).count() as i32
}
