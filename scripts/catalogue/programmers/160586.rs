//! # 대충 만든 자판
//!
//! - level: 1
//! - set: 연습문제
//!
//! A letter costs its earliest place on any key.

use crate::entry::*;

const COUNT: RangeInclusive<usize> = 1..=100;
const LENGTH: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>) {
    let alphabet = draw.pick(&[UPPER, "ABZ", "ABCDEZ"]);
    let mut keymap = draw.list_of(COUNT, |draw| draw.string_of(LENGTH, alphabet));
    // A letter at the very end of a full key costs as much as a careless "infinity".
    if draw.chance(0.15) {
        keymap[0] = draw.string(LENGTH.end() - 1, alphabet) + "Y";
    }
    let present = keymap.concat() + &keymap[0][keymap[0].len() - 1..].repeat(keymap[0].len());
    let targets = draw.list_of(COUNT, |draw| {
        let letters = if draw.chance(0.3) { alphabet } else { &present };
        draw.string_of(LENGTH, letters)
    });
    (keymap, targets)
}

fn validate(keymap: Vec<String>, targets: Vec<String>) -> Validity {
    length_within("keymap", &keymap, COUNT)?;
    each_text_within("keymap", &keymap, LENGTH, UPPER)?;
    length_within("targets", &targets, COUNT)?;
    each_text_within("targets", &targets, LENGTH, UPPER)
}

fn solution(keymap: Vec<String>, targets: Vec<String>) -> Vec<i32> {
    let presses =
        |letter: char| keymap.iter().filter_map(|key| Some(key.find(letter)? as i32 + 1)).min();
    let total = |target: &String| target.chars().map(presses).sum::<Option<i32>>().unwrap_or(-1);
    targets.iter().map(total).collect()
}
