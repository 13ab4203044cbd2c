//! # 문자열 압축
//!
//! - level: 2
//! - set: 2020 KAKAO BLIND RECRUITMENT
//!
//! Try every width. A count may have up to four digits.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> String {
    if draw.kind(&[true, false, false]) {
        return draw.string_of(LENGTH, LOWER);
    }
    let width = draw.size(1..=12);
    let mut s = String::new();
    for _ in 0..draw.size(1..=30) {
        // At these counts another digit is needed.
        let count = draw.pick(&[1, 2, 1, 2, 3, 9, 10, 11, 99, 100]);
        s += &draw.string(width, LOWER).repeat(count);
    }
    s += &draw.string_of(0..width, LOWER);
    s.truncate(*LENGTH.end());
    s
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, LOWER)
}

fn solution(s: String) -> i32 {
    let run_length = |run: &[&[u8]]| match run.len() {
        1 => run[0].len(),
        count => run[0].len() + count.ilog10() as usize + 1,
    };
    let compressed = |width: usize| {
        let pieces = Vec::from_iter(s.as_bytes().chunks(width));
        pieces.chunk_by(|one, other| one == other).map(run_length).sum::<usize>()
    };
    (1..=s.len()).map(compressed).min().unwrap() as i32
}
