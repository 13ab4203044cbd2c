//! # 주식가격
//!
//! - level: 2
//! - set: 스택/큐
//! - efficiency: Tested
//!
//! A stack holds the seconds whose price has not fallen yet. Assumed: the longest lists do not rise
//! or stay level for long, since the site accepts a scan from each second to its first fall.

use crate::entry::*;

const SECONDS: RangeInclusive<usize> = 2..=100_000;
const PRICE: RangeInclusive<i32> = 1..=10_000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let highest = *PRICE.end();
    if draw.is_largest() {
        return (0..*SECONDS.end()).map(|_| draw.int(PRICE)).collect();
    }
    let highest = draw.pick(&[3, 10, highest]);
    let mut prices = draw.list_of(SECONDS, |draw| draw.int(1..=highest));
    // A rise makes a later fall end many spans at once.
    let rising = draw.int(0..=prices.len());
    if draw.chance(0.3) {
        prices[..rising].sort_unstable();
    }
    prices
}

fn validate(prices: Vec<i32>) -> Validity {
    numbers_within("prices", &prices, SECONDS, PRICE)
}

fn solution(prices: Vec<i32>) -> Vec<i32> {
    let mut spans = Vec::from_iter((0..prices.len() as i32).rev());
    let mut standing: Vec<usize> = Vec::new();
    for (now, &price) in prices.iter().enumerate() {
        while let Some(&then) = standing.last().filter(|&&then| prices[then] > price) {
            spans[then] = (now - then) as i32;
            standing.pop();
        }
        standing.push(now);
    }
    spans
}
