//! # 옹알이 (1)
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const COUNT: RangeInclusive<usize> = 1..=100;
const LENGTH: RangeInclusive<usize> = 1..=15;
const SOUNDS: [&str; 4] = ["aya", "ye", "woo", "ma"];

fn generate(draw: &mut Draw) -> Vec<String> {
    let word = |draw: &mut Draw| {
        let mut sounds = SOUNDS;
        draw.shuffle(&mut sounds);
        let mut word = sounds[..draw.int(1..=3) + usize::from(draw.chance(0.2))].concat();
        let at = draw.int(0..word.len());
        // One sound inside another passes if sounds are simply deleted.
        match draw.pick(&["whole", "nested", "extra", "whole", "short"]) {
            "nested" => word.insert_str(at, sounds[3]),
            "extra" => word.insert_str(at + 1, &draw.string(1, LOWER)),
            "short" => _ = word.remove(at),
            _ => {}
        }
        word
    };
    draw.list_of(COUNT, |draw| draw.until(word, |word| repeats_no_sound(word)))
}

fn repeats_no_sound(word: &str) -> bool {
    SOUNDS.iter().all(|sound| word.find(sound) == word.rfind(sound))
}

fn validate(babbling: Vec<String>) -> Validity {
    length_within("babbling", &babbling, COUNT)?;
    each_text_within("babbling", &babbling, LENGTH, LOWER)?;
    rule(babbling.iter().all(|word| repeats_no_sound(word)), "no word may hold a sound twice")
}

fn can_say(word: &str) -> bool {
    word.is_empty() || SOUNDS.iter().any(|sound| word.strip_prefix(sound).is_some_and(can_say))
}

fn solution(babbling: Vec<String>) -> i32 {
    babbling.iter().filter(|word| can_say(word)).count() as i32
}
