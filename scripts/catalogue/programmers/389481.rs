//! # 봉인된 주문
//!
//! - level: 3
//! - set: 2025 프로그래머스 코드챌린지 2차 예선
//!
//! A spell is its place in bijective base 26. In ascending order, each ban up to n moves n on by one.

use crate::entry::*;

const PLACE: RangeInclusive<i64> = 1..=1_000_000_000_000_000;
const BANS: RangeInclusive<usize> = 1..=300_000;
const LENGTH: RangeInclusive<usize> = 1..=11;

fn generate(draw: &mut Draw) -> (i64, Vec<String>) {
    let count = draw.size(BANS);
    let any = draw.log_uniform(PLACE);
    // Around a spell that ends in z, a digit carries, or the length grows.
    let last_of_length = place(&"z".repeat(draw.int(1..*LENGTH.end())));
    let about = draw.kind(&[any, last_of_length, any - any % 26]);
    let n = (about - draw.int(0..=count as i64 / 2)).max(1);
    // Bans that are close together push n onto further bans.
    let reach = draw.kind(&[1, 2]) * count as i64;
    let scattered = draw.pick(&[0.0, 0.3, 0.9]);
    let first = (n - reach / 3).max(1);
    let mut places = draw.distinct(count, first..=first + reach);
    let last = place(&"z".repeat(*LENGTH.end()));
    for place in &mut places {
        if draw.chance(scattered) {
            *place = draw.log_uniform(1..=last);
        }
    }
    places.sort_unstable();
    places.dedup();
    draw.shuffle(&mut places);
    (n, places.into_iter().map(spell).collect())
}

fn place(spell: &str) -> i64 {
    spell.bytes().fold(0, |place, letter| 26 * place + i64::from(letter - b'a') + 1)
}

fn spell(place: i64) -> String {
    if place == 0 {
        return String::new();
    }
    spell((place - 1) / 26) + &LOWER[((place - 1) % 26) as usize..][..1]
}

fn validate(n: i64, bans: Vec<String>) -> Validity {
    within("n", n, PLACE)?;
    length_within("bans", &bans, BANS)?;
    each_text_within("bans", &bans, LENGTH, LOWER)?;
    no_repeats("bans", &bans)
}

fn solution(n: i64, bans: Vec<String>) -> String {
    let mut places = Vec::from_iter(bans.iter().map(|ban| place(ban)));
    places.sort_unstable();
    spell(places.into_iter().fold(n, |wanted, ban| wanted + i64::from(ban <= wanted)))
}
