//! # 문자열 밀기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=99;

fn generate(draw: &mut Draw) -> (String, String) {
    // A string that repeats is reached by several numbers of pushes.
    let copies = draw.kind(&[1, 1, 2, 3]);
    let a = draw.string_of(1..=LENGTH.end() / copies, LOWER).repeat(copies);
    let mut b = Vec::from_iter(a.chars());
    b.rotate_right(draw.int(0..a.len()));
    match draw.kind(&["pushed", "shuffled", "pushed", "changed", "pushed"]) {
        "shuffled" => draw.shuffle(&mut b),
        "changed" => b[0] = draw.int(b'a'..=b'z').into(),
        _ => {}
    }
    (a, String::from_iter(b))
}

fn validate(a: String, b: String) -> Validity {
    text_within("A", &a, LENGTH, LOWER)?;
    text_within("B", &b, a.len()..=a.len(), LOWER)
}

fn solution(a: String, b: String) -> i32 {
    b.repeat(2).find(&a).map_or(-1, |pushes| pushes as i32)
}
