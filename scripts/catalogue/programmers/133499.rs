//! # 옹알이 (2)
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const WORDS: RangeInclusive<usize> = 1..=100;
const LENGTH: RangeInclusive<usize> = 1..=30;
const SOUNDS: [&str; 4] = ["aya", "ye", "woo", "ma"];

fn generate(draw: &mut Draw) -> Vec<String> {
    draw.list_of(WORDS, |draw| {
        let count = draw.log_uniform(1..=12);
        let repeating = draw.pick(&[0.0, 0.0, 0.3]);
        let mut sound = draw.int(0..SOUNDS.len());
        let mut word = String::new();
        for _ in 0..count {
            word += SOUNDS[sound];
            if !draw.chance(repeating) {
                sound = (sound + draw.int(1..SOUNDS.len())) % SOUNDS.len();
            }
        }
        let at = draw.int(0..word.len());
        match draw.pick(&["whole", "nested", "whole", "missing", "whole", "extra"]) {
            // A sound inside another fools a solution that deletes sounds.
            "nested" => word.insert_str(at, draw.pick(&SOUNDS)),
            "missing" => _ = word.remove(at),
            "extra" => word.insert_str(at, &draw.string(1, LOWER)),
            _ => {}
        }
        word.truncate(*LENGTH.end());
        word
    })
}

fn validate(babbling: Vec<String>) -> Validity {
    length_within("babbling", &babbling, WORDS)?;
    each_text_within("babbling", &babbling, LENGTH, LOWER)
}

fn can_say(word: &str, last: &str) -> bool {
    let begins = |sound: &str| word.strip_prefix(sound).is_some_and(|rest| can_say(rest, sound));
    word.is_empty() || SOUNDS.iter().any(|&sound| sound != last && begins(sound))
}

fn solution(babbling: Vec<String>) -> i32 {
    babbling.iter().filter(|word| can_say(word, "")).count() as i32
}
