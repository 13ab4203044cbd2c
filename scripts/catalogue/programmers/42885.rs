//! # 구명보트
//!
//! - level: 2
//! - set: 탐욕법(Greedy)
//! - efficiency: Tested
//!
//! The heaviest takes the lightest along if they fit. Assumed: a weight may equal the limit, since
//! both ranges have the same ends, but none that is generated does.

use crate::entry::*;

const PEOPLE: RangeInclusive<usize> = 1..=50_000;
const WEIGHT: RangeInclusive<i32> = 40..=240;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let (least, most) = WEIGHT.into_inner();
    let [any, roomy] = [draw.int(least + 1..=most), draw.int(2 * least..=most)];
    let limit = draw.kind(&[roomy, most, any]);
    // Among light people three would fit, but for the seats.
    let heaviest = draw.kind(&[limit - 1, limit - least, limit / 2 + 1, limit / 3]).max(least);
    let mut people = draw.list_of(PEOPLE, |draw| draw.int(least..=heaviest));
    let exact_pairs = draw.density();
    for at in (1..people.len()).step_by(2) {
        if draw.chance(exact_pairs) {
            people[at] = (limit - people[at - 1] + draw.int(0..=1)).max(least);
        }
    }
    draw.shuffle(&mut people);
    (people, limit)
}

fn validate(people: Vec<i32>, limit: i32) -> Validity {
    within("limit", limit, WEIGHT)?;
    numbers_within("people", &people, PEOPLE, *WEIGHT.start()..=limit)
}

fn solution(mut people: Vec<i32>, limit: i32) -> i32 {
    people.sort_unstable();
    let mut waiting = &people[..];
    let mut boats = 0;
    while let [rest @ .., heaviest] = waiting {
        let is_shared = rest.first().is_some_and(|lightest| lightest + heaviest <= limit);
        waiting = &rest[usize::from(is_shared)..];
        boats += 1;
    }
    boats
}
