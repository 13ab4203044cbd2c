//! # 배열 만들기 5
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const STRINGS: RangeInclusive<usize> = 1..=10_000;
const START: RangeInclusive<usize> = 0..=99;
const WIDTH: RangeInclusive<usize> = 1..=8;
const LONGEST: usize = 120;

fn generate(draw: &mut Draw) -> (Vec<String>, i32, i32, i32) {
    let (s, l) = (draw.scaled_int(START), draw.int(WIDTH));
    let mut int_strs = draw.list_of(STRINGS, |draw| draw.string_of(s + l..=LONGEST, DIGITS));
    let k = draw.int(limits(l as u32));
    // A part that equals k is left out.
    if draw.chance(0.4) {
        let at = draw.int(0..int_strs.len());
        int_strs[at].replace_range(s..s + l, &k.to_string());
    }
    (int_strs, k, s as i32, l as i32)
}

fn limits(width: u32) -> RangeInclusive<i32> {
    10_i32.pow(width - 1)..=10_i32.pow(width) - 1
}

fn validate(int_strs: Vec<String>, k: i32, s: i32, l: i32) -> Validity {
    within("s", s, START)?;
    within("l", l, WIDTH)?;
    within("k", k, limits(l as u32))?;
    length_within("intStrs", &int_strs, STRINGS)?;
    each_text_within("intStrs", &int_strs, (s + l) as usize..=LONGEST, DIGITS)
}

fn solution(int_strs: Vec<String>, k: i32, s: i32, l: i32) -> Vec<i32> {
    let parts = int_strs.iter().map(|digits| digits[s as usize..][..l as usize].parse().unwrap());
    parts.filter(|&part| part > k).collect()
}
