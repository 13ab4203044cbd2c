//! # [PCCE 기출문제] 9번 / 지폐 접기
//!
//! - level: 1
//! - set: PCCE 기출문제

use crate::entry::*;

const WALLET: RangeInclusive<i32> = 10..=100;
const BILL: RangeInclusive<i32> = 10..=2000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let wallet = vec![draw.int(WALLET), draw.int(WALLET)];
    // A side that fits exactly after some folds, perhaps only by rounding down.
    let side = |_| {
        let exact = (draw.pick(&wallet) << draw.int(0..=4)) + draw.int(0..=2);
        if draw.chance(0.5) {
            exact
        } else {
            draw.log_uniform(BILL)
        }
    };
    let bill = (0..2).map(side).collect();
    (wallet, bill)
}

fn validate(wallet: Vec<i32>, bill: Vec<i32>) -> Validity {
    numbers_within("wallet", &wallet, 2..=2, WALLET)?;
    numbers_within("bill", &bill, 2..=2, BILL)
}

fn solution(wallet: Vec<i32>, bill: Vec<i32>) -> i32 {
    let room = unordered(&wallet[0], &wallet[1]);
    let (mut short, mut long) = unordered(&bill[0], &bill[1]);
    let mut folds = 0;
    while short > room.0 || long > room.1 {
        (short, long) = unordered(&short, &(long / 2));
        folds += 1;
    }
    folds
}
