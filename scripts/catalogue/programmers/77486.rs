//! # 다단계 칫솔 판매
//!
//! - level: 3
//! - set: 2021 Dev-Matching: 웹 백엔드 개발자(상반기)
//!
//! Each sale is shared out by itself, and runs out within five steps. Assumed: names differ.

use crate::entry::*;
use std::collections::{HashMap, HashSet};

const MEMBERS: RangeInclusive<usize> = 1..=10_000;
const SALES: RangeInclusive<usize> = 1..=100_000;
const AMOUNT: RangeInclusive<i32> = 1..=100;
const NAME: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>, Vec<String>, Vec<i32>) {
    let count = draw.size(MEMBERS);
    let enroll = draw.unique(count, |draw| draw.string_of(NAME, LOWER));
    // One long chain is the worst case for passing on a share of 0.
    let reach = draw.kind(&[1, count, 2]);
    let sponsor = |member: usize| match member.checked_sub(draw.int(1..=reach.min(member + 1))) {
        Some(earlier) => enroll[earlier].clone(),
        None => "-".to_string(),
    };
    let referral = (0..count).map(sponsor).collect();
    let seller = draw.list_of(SALES, |draw| draw.pick(&enroll));
    let amount = draw.list(seller.len(), |draw| draw.int(AMOUNT));
    (enroll, referral, seller, amount)
}

fn validate(
    enroll: Vec<String>,
    referral: Vec<String>,
    seller: Vec<String>,
    amount: Vec<i32>,
) -> Validity {
    length_within("enroll", &enroll, MEMBERS)?;
    each_text_within("enroll", &enroll, NAME, LOWER)?;
    length_within("referral", &referral, enroll.len()..=enroll.len())?;
    let mut members = HashSet::new();
    for (name, sponsor) in enroll.iter().zip(&referral) {
        rule(sponsor == "-" || members.contains(sponsor), "a referrer must have joined earlier")?;
        rule(members.insert(name), "no two members may have the same name")?;
    }
    length_within("seller", &seller, SALES)?;
    rule(seller.iter().all(|name| members.contains(name)), "each seller must be a member")?;
    numbers_within("amount", &amount, seller.len()..=seller.len(), AMOUNT)
}

fn solution(
    enroll: Vec<String>,
    referral: Vec<String>,
    seller: Vec<String>,
    amount: Vec<i32>,
) -> Vec<i32> {
    let members: HashMap<&String, usize> = enroll.iter().zip(0..).collect();
    let mut profits = vec![0; enroll.len()];
    for (mut name, sold) in seller.iter().zip(amount) {
        let mut money = 100 * sold;
        while let Some(&member) = members.get(name).filter(|_| money > 0) {
            profits[member] += money - money / 10;
            money /= 10;
            name = &referral[member];
        }
    }
    profits
}
