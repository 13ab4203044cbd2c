//! # 체육복
//!
//! - level: 1
//! - set: 탐욕법(Greedy)
//!
//! From the lowest number up, borrow from the student before if possible, or else from the one after.

use crate::entry::*;

const STUDENTS: RangeInclusive<usize> = 2..=30;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>, Vec<i32>) {
    let n = draw.size(STUDENTS) as i32;
    // Where lenders and borrowers alternate, one wrong loan costs a student.
    let order = draw.kind(&[0.0, 0.9, 0.0, 0.7]);
    let (mut lost, mut reserve) = (Vec::new(), Vec::new());
    let parity = draw.int(0..=1);
    for student in 1..=n {
        let is_in_turn = draw.chance(order);
        let is_robbed = if is_in_turn { student % 2 == parity } else { draw.chance(0.5) };
        let has_spare = if is_in_turn { !is_robbed } else { draw.chance(0.45) };
        lost.extend(is_robbed.then_some(student));
        reserve.extend(has_spare.then_some(student));
    }
    draw.require(!lost.is_empty() && !reserve.is_empty());
    draw.shuffle(&mut lost);
    draw.shuffle(&mut reserve);
    (n, lost, reserve)
}

fn validate(n: i32, lost: Vec<i32>, reserve: Vec<i32>) -> Validity {
    within("n", n, STUDENTS)?;
    for (name, students) in [("lost", lost), ("reserve", reserve)] {
        numbers_within(name, &students, 1..=n, 1..=n)?;
        no_repeats(name, students)?;
    }
    Ok(())
}

fn solution(n: i32, lost: Vec<i32>, reserve: Vec<i32>) -> i32 {
    let owned =
        |student| 1 + i32::from(reserve.contains(&student)) - i32::from(lost.contains(&student));
    let mut kits = Vec::from_iter((1..=n).map(owned));
    for at in 1..kits.len() {
        if kits[at - 1].abs_diff(kits[at]) == 2 {
            kits[at - 1..=at].fill(1);
        }
    }
    kits.iter().filter(|&&count| count > 0).count() as i32
}
