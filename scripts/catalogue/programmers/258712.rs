//! # 가장 많이 받은 선물
//!
//! - level: 1
//! - set: 2024 KAKAO WINTER INTERNSHIP
//!
//! Of two friends, compare first what they gave each other, and then their indices.

use crate::entry::*;

const FRIENDS: RangeInclusive<usize> = 2..=50;
const NAME: RangeInclusive<usize> = 1..=10;
const GIFTS: RangeInclusive<usize> = 1..=10_000;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>) {
    let count = draw.size(FRIENDS);
    let friends = draw.unique(count, |draw| draw.string_of(NAME, LOWER));
    // Gifts that are returned make ties.
    let returning = draw.kind(&[0.0, 0.5, 0.9]);
    let total = draw.size(GIFTS);
    let mut gifts = Vec::new();
    while gifts.len() < total {
        let order = draw.permutation(count);
        let (giver, taker) = (&friends[order[0]], &friends[order[1]]);
        gifts.push(format!("{giver} {taker}"));
        if gifts.len() < *GIFTS.end() && draw.chance(returning) {
            gifts.push(format!("{taker} {giver}"));
        }
    }
    draw.shuffle(&mut gifts);
    (friends, gifts)
}

fn read_gift(friends: &[String], gift: &str) -> Option<(usize, usize)> {
    let number = |name: &str| friends.iter().position(|friend| friend == name);
    let (giver, taker) = gift.split_once(' ')?;
    Some((number(giver)?, number(taker)?)).filter(|_| giver != taker)
}

fn validate(friends: Vec<String>, gifts: Vec<String>) -> Validity {
    length_within("friends", &friends, FRIENDS)?;
    each_text_within("friends", &friends, NAME, LOWER)?;
    no_repeats("friends", &friends)?;
    length_within("gifts", &gifts, GIFTS)?;
    rule(
        gifts.iter().all(|gift| read_gift(&friends, gift).is_some()),
        "a gift must name two different friends",
    )
}

fn solution(friends: Vec<String>, gifts: Vec<String>) -> i32 {
    let n = friends.len();
    let (mut given, mut indices) = (vec![vec![0; n]; n], vec![0; n]);
    for (giver, taker) in gifts.iter().filter_map(|gift| read_gift(&friends, gift)) {
        given[giver][taker] += 1;
        indices[giver] += 1;
        indices[taker] -= 1;
    }
    let claim = |one: usize, other: usize| (given[one][other], indices[one]);
    let received =
        |one: usize| (0..n).filter(|&other| claim(one, other) > claim(other, one)).count();
    (0..n).map(received).max().unwrap() as i32
}
