//! # 혼자 놀기의 달인
//!
//! - level: 2
//! - set: 연습문제
//!
//! Multiply the lengths of the permutation's two longest cycles.

use crate::entry::*;

const CARDS: RangeInclusive<usize> = 2..=100;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let n = draw.size(CARDS);
    let order = draw.permutation(n);
    let any = draw.int(1..=n);
    let cycles = draw.kind(&[3, 2, any, 4, 2 * n, 1]);
    let mut cards = vec![0; n];
    let mut start = 0;
    for length in draw.partition(n, cycles) {
        for at in 0..length {
            cards[order[start + at]] = order[start + (at + 1) % length] as i32 + 1;
        }
        start += length;
    }
    cards
}

fn validate(cards: Vec<i32>) -> Validity {
    numbers_within("cards", &cards, CARDS, 1..=cards.len())?;
    no_repeats("cards", cards)
}

fn solution(cards: Vec<i32>) -> i32 {
    let mut groups = DisjointSets::new(cards.len());
    for (at, &card) in cards.iter().enumerate() {
        groups.join(at, card as usize - 1);
    }
    let mut sizes = vec![0; cards.len()];
    for at in 0..cards.len() {
        sizes[groups.root(at)] += 1;
    }
    sizes.sort_unstable();
    sizes.iter().rev().take(2).product()
}
