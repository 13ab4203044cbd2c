//! # 매출 하락 최소화
//!
//! - level: 4
//! - set: 2021 KAKAO BLIND RECRUITMENT
//!
//! For each subtree, keep the least cost with its root there and away. If a leader stays away, the
//! member who costs least extra must go.

use crate::entry::*;

const STAFF: RangeInclusive<usize> = 2..=300_000;
const SALES: RangeInclusive<i32> = 0..=10_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<Vec<i32>>) {
    let mut sales = draw.list_of(STAFF, |draw| draw.int(SALES));
    let links = edge_rows(draw.tree(sales.len()), 1);
    if least_loss(&sales, &links) == 0 {
        sales.iter_mut().for_each(|amount| *amount = (*amount).max(1));
    }
    (sales, links)
}

fn least_loss(sales: &[i32], links: &[Vec<i32>]) -> i64 {
    let mut members = vec![Vec::new(); sales.len()];
    for link in links {
        members[link[0] as usize - 1].push(link[1] as usize - 1);
    }
    let mut order = vec![0];
    for at in 0..sales.len() {
        order.extend(&members[order[at]]);
    }
    let (mut least, mut going) = (vec![0; sales.len()], vec![0; sales.len()]);
    for &leader in order.iter().rev() {
        let below: i64 = members[leader].iter().map(|&member| least[member]).sum();
        let extra = members[leader].iter().map(|&member| going[member] - least[member]).min();
        going[leader] = below + i64::from(sales[leader]);
        least[leader] = going[leader].min(below + extra.unwrap_or(0));
    }
    least[0]
}

fn validate(sales: Vec<i32>, links: Vec<Vec<i32>>) -> Validity {
    numbers_within("sales", &sales, STAFF, SALES)?;
    let n = sales.len() as i32;
    rectangle("links", &links, n - 1..=n - 1, 2..=2)?;
    connected("links", &links, 1..=n)?;
    no_repeats("the CEO and the members", links.iter().map(|link| link[1]).chain([1]))?;
    within("the answer", least_loss(&sales, &links), 1..=i32::MAX)
}

fn solution(sales: Vec<i32>, links: Vec<Vec<i32>>) -> i32 {
    least_loss(&sales, &links) as i32
}
