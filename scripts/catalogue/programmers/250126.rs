//! # [PCCE 기출문제] 8번 / 창고 정리
//!
//! - level: 0
//! - set: PCCE 기출문제

use crate::entry::*;

const SLOTS: RangeInclusive<usize> = 1..=30;
const NAME: RangeInclusive<usize> = 1..=30;
const COUNT: RangeInclusive<i32> = 1..=20;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<i32>) {
    let mut names = draw.list_of(1..=8, |draw| draw.string_of(NAME, LETTERS));
    // Names that differ only in their case are different things.
    names.extend([names[0].to_lowercase(), names[0].to_uppercase()]);
    let storage = draw.list_of(SLOTS, |draw| draw.pick(&names));
    let counts = |draw: &mut Draw| draw.list(storage.len(), |draw| draw.int(COUNT));
    let num = draw.until(counts, |num| most_plentiful(&storage, num).is_some());
    (storage, num)
}

/// None if several tie.
fn most_plentiful<'a>(storage: &'a [String], num: &[i32]) -> Option<&'a String> {
    let total = |name: &String| -> i32 {
        let slots = storage.iter().zip(num).filter(|slot| slot.0 == name);
        slots.map(|slot| slot.1).sum()
    };
    let best = storage.iter().max_by_key(|name| total(name))?;
    storage.iter().all(|name| name == best || total(name) < total(best)).then_some(best)
}

fn validate(storage: Vec<String>, num: Vec<i32>) -> Validity {
    numbers_within("num", &num, SLOTS, COUNT)?;
    rule(storage.len() == num.len(), "storage and num must be equally long")?;
    each_text_within("storage", &storage, NAME, LETTERS)?;
    rule(most_plentiful(&storage, &num).is_some(), "one thing must outnumber each other")
}

fn solution(storage: Vec<String>, num: Vec<i32>) -> String {
    most_plentiful(&storage, &num).unwrap().clone()
}
