//! # 튜플
//!
//! - level: 2
//! - set: 2019 카카오 개발자 겨울 인턴십
//!
//! In order of size, each set adds one new member.

use crate::entry::*;
use std::collections::HashSet;

const MEMBERS: RangeInclusive<usize> = 1..=500;
const VALUE: RangeInclusive<i32> = 1..=100_000;

fn generate(draw: &mut Draw) -> String {
    let count = draw.size(MEMBERS);
    // Small members have digits in common, and differ in length.
    let highest = draw.kind(&[*VALUE.end(), count as i32 + 12, count as i32 + 120]);
    let tuple = draw.distinct(count, 1..=highest);
    let mut sets = Vec::from_iter((1..=count).map(|size| tuple[..size].to_vec()));
    sets.iter_mut().for_each(|set| draw.shuffle(set));
    draw.shuffle(&mut sets);
    written(&sets)
}

fn written(sets: &[Vec<i32>]) -> String {
    format!("{sets:?}").replace('[', "{").replace(']', "}").replace(' ', "")
}

fn read_sets(s: &str) -> Vec<Vec<i32>> {
    let members = |set: &str| set.split(',').flat_map(str::parse).collect();
    s.trim_matches(['{', '}']).split("},{").map(members).collect()
}

fn validate(s: String) -> Validity {
    let mut sets = read_sets(&s);
    rule(written(&sets) == s, "s must be a set of sets of numbers, without spaces")?;
    length_within("the tuple", &sets, MEMBERS)?;
    sets.sort_by_key(Vec::len);
    let mut seen = HashSet::new();
    for (size, set) in (1..).zip(sets) {
        numbers_within("the next larger set", &set, size..=size, VALUE)?;
        no_repeats("a set", &set)?;
        seen.extend(set);
        rule(seen.len() == size, "each set must hold the smaller ones")?;
    }
    Ok(())
}

fn solution(s: String) -> Vec<i32> {
    let mut sets = read_sets(&s);
    sets.sort_by_key(Vec::len);
    let mut seen = HashSet::new();
    sets.into_iter().flatten().filter(|&member| seen.insert(member)).collect()
}
