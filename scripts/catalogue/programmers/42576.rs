//! # 완주하지 못한 선수
//!
//! - level: 1
//! - set: 해시
//! - efficiency: Tested
//!
//! Once sorted, the lists first differ at the missing runner.

use crate::entry::*;

const RUNNERS: RangeInclusive<usize> = 1..=100_000;
const NAME: RangeInclusive<usize> = 1..=20;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>) {
    let count = draw.size(RUNNERS);
    // Short names of few letters are shared by several runners, and lie within each other.
    let (lengths, alphabet) = draw.kind(&[(NAME, LOWER), (NAME, LOWER), (1..=2, "ab")]);
    let participant = Vec::from_iter((0..count).map(|_| draw.string_of(lengths.clone(), alphabet)));
    let last_by_name = (0..count).max_by_key(|&at| &participant[at]).unwrap();
    let any = draw.int(0..count);
    let mut completion = participant.clone();
    completion.remove(draw.kind(&[any, last_by_name, any, any]));
    draw.shuffle(&mut completion);
    (participant, completion)
}

fn validate(mut participant: Vec<String>, mut completion: Vec<String>) -> Validity {
    length_within("participant", &participant, RUNNERS)?;
    each_text_within("participant", &participant, NAME, LOWER)?;
    completion.push(solution(participant.clone(), completion.clone()));
    participant.sort();
    completion.sort();
    rule(participant == completion, "completion must hold every participant but one")
}

fn solution(mut participant: Vec<String>, mut completion: Vec<String>) -> String {
    participant.sort();
    completion.sort();
    let differing = participant.iter().zip(&completion).position(|(one, other)| one != other);
    participant.swap_remove(differing.unwrap_or(participant.len() - 1))
}
