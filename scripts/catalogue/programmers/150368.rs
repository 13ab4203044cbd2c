//! # 이모티콘 할인행사
//!
//! - level: 2
//! - set: 2023 KAKAO BLIND RECRUITMENT
//!
//! Try each of the 4⁷ choices of discounts.

use crate::entry::*;

const USERS: RangeInclusive<usize> = 1..=100;
const EMOTICONS: RangeInclusive<usize> = 1..=7;
const RATE: RangeInclusive<i32> = 1..=40;
const PRICE: RangeInclusive<i32> = 100..=1_000_000;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<i32>) {
    // With round prices a budget is often met exactly, which floating point may miss.
    let (unit, most) = draw.kind(&[(100, 10_000), (1000, 12), (100, 100)]);
    let emoticons = draw.list_of(EMOTICONS, |draw| unit * draw.int(1..=most));
    let users = draw.list_of(USERS, |draw| {
        let rate = if draw.chance(0.4) { 10 * draw.int(1..=4) } else { draw.int(RATE) };
        let spent: i32 =
            emoticons.iter().map(|price| price / 10 * draw.pick(&[7, 6, 8, 9, 0])).sum();
        let budget =
            if draw.chance(0.6) { spent / 100 * 100 } else { unit * draw.int(1..=4 * most) };
        vec![rate, budget.clamp(*PRICE.start(), *PRICE.end())]
    });
    (users, emoticons)
}

fn validate(users: Vec<Vec<i32>>, emoticons: Vec<i32>) -> Validity {
    rectangle("users", &users, USERS, 2..=2)?;
    length_within("emoticons", &emoticons, EMOTICONS)?;
    users.iter().try_for_each(|user| within("a rate", user[0], RATE))?;
    for price in users.iter().map(|user| user[1]).chain(emoticons) {
        within("a price", price, PRICE)?;
        rule(price % 100 == 0, "a price must be a multiple of 100")?;
    }
    Ok(())
}

fn solution(users: Vec<Vec<i32>>, emoticons: Vec<i32>) -> Vec<i32> {
    let outcome = |choice: i32| {
        // What a user pays who wants at least 10, 20, 30 or 40 per cent off.
        let mut bills = [0; 4];
        for (at, price) in emoticons.iter().enumerate() {
            let step = choice >> (2 * at) & 3;
            for bill in &mut bills[..=step as usize] {
                *bill += price / 10 * (9 - step);
            }
        }
        let (mut subscribers, mut sales) = (0, 0);
        for user in &users {
            match bills[(user[0] - 1) as usize / 10] {
                bill if bill >= user[1] => subscribers += 1,
                bill => sales += bill,
            }
        }
        [subscribers, sales]
    };
    (0..1 << (2 * emoticons.len())).map(outcome).max().unwrap().to_vec()
}
