//! # 짝지어 제거하기
//!
//! - level: 2
//! - set: 2017 팁스타운
//! - efficiency: Tested
//!
//! The order of the removals does not matter, so a stack makes each as soon as it can.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> String {
    let pairs = draw.size(1..=LENGTH.end() / 2);
    let alphabet = draw.pick(&[LOWER, "ab", "xyz"]);
    // Deep nesting is the worst case for deleting pairs again and again.
    let opening = draw.kind(&[1.0, 0.5, 0.7]);
    let (mut s, mut open) = (Vec::new(), Vec::new());
    for _ in 0..pairs {
        while !open.is_empty() && !draw.chance(opening) {
            s.extend(open.pop());
        }
        let letter = draw.pick(alphabet.as_bytes());
        s.push(letter);
        open.push(letter);
    }
    s.extend(open.iter().rev());
    let [one, other] = [(); 2].map(|()| draw.int(0..s.len()));
    match draw.kind(&["paired", "swapped", "paired", "one missing", "shuffled", "one changed"]) {
        "swapped" => s.swap(one, other),
        "one missing" => _ = s.remove(one),
        "shuffled" => draw.shuffle(&mut s),
        "one changed" => s[one] = b'q',
        _ => {}
    }
    String::from_utf8(s).unwrap()
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, LOWER)
}

fn solution(s: String) -> i32 {
    let mut left = Vec::new();
    for letter in s.bytes() {
        if left.last() == Some(&letter) {
            left.pop();
        } else {
            left.push(letter);
        }
    }
    left.is_empty().into()
}
