//! # 호텔 방 배정
//!
//! - level: 4
//! - set: 2019 카카오 개발자 겨울 인턴십
//! - efficiency: Tested
//!
//! Each taken room points on to a later one, and a search shortens the pointers that it follows.

use crate::entry::*;
use std::collections::HashMap;

const ROOMS: RangeInclusive<i64> = 1..=1_000_000_000_000;
const GUESTS: RangeInclusive<usize> = 1..=200_000;

fn generate(draw: &mut Draw) -> (i64, Vec<i64>) {
    let count = draw.size(GUESTS) as i64;
    // Wishes that crowd together are the worst case for walking to the next free room.
    let highest = ROOMS.end() - count + 1;
    let spread = draw.kind(&[count, count / 2 + 1, count, highest, 3]);
    let before = draw.log_uniform(0..=highest - spread);
    let wishes = draw.list(count as usize, |draw| before + draw.int(1..=spread));
    let last = *assign(&wishes).iter().max().unwrap();
    (draw.pick(&[last, *ROOMS.end()]), wishes)
}

fn assign(wishes: &[i64]) -> Vec<i64> {
    let mut onward = HashMap::new();
    let check_in = |&wish: &i64| {
        let way =
            Vec::from_iter(std::iter::successors(Some(wish), |room| onward.get(room).copied()));
        let free = way[way.len() - 1];
        onward.extend(way.into_iter().map(|room| (room, free + 1)));
        free
    };
    wishes.iter().map(check_in).collect()
}

fn validate(k: i64, room_number: Vec<i64>) -> Validity {
    within("k", k, ROOMS)?;
    numbers_within("room_number", &room_number, GUESTS, 1..=k)?;
    rule(assign(&room_number).iter().all(|&room| room <= k), "every guest must get a room")
}

fn solution(_k: i64, room_number: Vec<i64>) -> Vec<i64> {
    assign(&room_number)
}
