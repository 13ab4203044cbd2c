//! # 거스름돈
//!
//! - level: 3
//! - set: 연습문제
//! - efficiency: Tested
//!
//! Take in one coin at a time, so that no order is counted twice. Assumed: the coins differ, and
//! none is worth over 100,000.

use crate::entry::*;

const AMOUNT: RangeInclusive<usize> = 1..=100_000;
const COINS: RangeInclusive<usize> = 1..=100;
const MODULUS: i32 = 1_000_000_007;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    let (sized, middling) = (draw.size(AMOUNT), draw.log_uniform(1..=2000));
    let n = sized.max(middling);
    let count = draw.size(COINS);
    // Small coins give counts that overflow, and large ones give none at all.
    let dearest = draw.kind(&[count, 3 * count, n / 4, n + 2]).clamp(count, *AMOUNT.end());
    (n as i32, draw.distinct(count, 1..=dearest as i32))
}

fn validate(n: i32, money: Vec<i32>) -> Validity {
    within("n", n, AMOUNT)?;
    numbers_within("money", &money, COINS, 1..=i32::MAX)?;
    no_repeats("money", money)
}

fn solution(n: i32, money: Vec<i32>) -> i32 {
    let mut ways = vec![0; n as usize + 1];
    ways[0] = 1;
    for coin in money.into_iter().map(|coin| coin as usize) {
        for amount in coin..ways.len() {
            ways[amount] = (ways[amount] + ways[amount - coin]) % MODULUS;
        }
    }
    ways[n as usize]
}
