//! # 달리기 경주
//!
//! - level: 1
//! - set: 연습문제
//!
//! Keep each runner's place, so that a call needs no search.

use crate::entry::*;
use std::collections::HashMap;

const PLAYERS: RangeInclusive<usize> = 5..=50_000;
const NAME: RangeInclusive<usize> = 3..=10;
const CALLS: RangeInclusive<usize> = 2..=1_000_000;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>) {
    let count = draw.size(PLAYERS);
    let players = draw.unique(count, |draw| draw.string_of(NAME, LOWER));
    let mut order = players.clone();
    let callings = draw.list_of(CALLS, |draw| {
        let place = draw.int(1..count);
        order.swap(place - 1, place);
        order[place - 1].clone()
    });
    (players, callings)
}

fn race(players: &[String], callings: &[String]) -> Result<Vec<String>, String> {
    let mut order = Vec::from_iter(players);
    let mut places: HashMap<&String, usize> = players.iter().zip(0..).collect();
    for name in callings {
        let place = places.get_mut(name).ok_or("only a player may be called")?;
        *place = place.checked_sub(1).ok_or("the leader may not be called")?;
        let ahead = *place;
        places.insert(order[ahead], ahead + 1);
        order.swap(ahead, ahead + 1);
    }
    Ok(order.into_iter().cloned().collect())
}

fn validate(players: Vec<String>, callings: Vec<String>) -> Validity {
    length_within("players", &players, PLAYERS)?;
    each_text_within("players", &players, NAME, LOWER)?;
    no_repeats("players", &players)?;
    length_within("callings", &callings, CALLS)?;
    race(&players, &callings).map(drop)
}

fn solution(players: Vec<String>, callings: Vec<String>) -> Vec<String> {
    race(&players, &callings).unwrap()
}
