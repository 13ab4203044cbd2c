//! # n + 1 카드게임
//!
//! - level: 3
//! - set: 2024 KAKAO WINTER INTERNSHIP
//!
//! Pay for a card only when it is played, and play the cheapest pair that has been seen.

use crate::entry::*;

const CARDS: RangeInclusive<usize> = 6..=999;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    let n = 6 * draw.size(1..=CARDS.end() / 6);
    let cards = draw.permutation(n).iter().map(|&card| card as i32 + 1).collect();
    // With few coins, it matters which pairs they are spent on.
    let [any, few] = [draw.int(0..=n), draw.int(0..=n / 2)];
    (draw.kind(&[any, few]) as i32, cards)
}

fn validate(coin: i32, cards: Vec<i32>) -> Validity {
    numbers_within("cards", &cards, CARDS, 1..=cards.len())?;
    rule(cards.len().is_multiple_of(6), "the number of cards must be a multiple of 6")?;
    no_repeats("cards", &cards)?;
    within("coin", coin, 0..=cards.len())
}

fn solution(mut coin: i32, cards: Vec<i32>) -> i32 {
    let (n, dealt) = (cards.len(), cards.len() / 3);
    let price = |at: usize| i32::from(at >= dealt);
    let mut pairs = Vec::new();
    let mut round = 1;
    for (at, card) in cards.iter().enumerate() {
        let partner = cards[..at].iter().position(|other| card + other == n as i32 + 1);
        pairs.extend(partner.map(|partner| price(partner) + price(at)));
        if at >= dealt && at % 2 == 1 {
            pairs.sort();
            if pairs.first().is_none_or(|&cheapest| cheapest > coin) {
                break;
            }
            coin -= pairs.remove(0);
            round += 1;
        }
    }
    round
}
