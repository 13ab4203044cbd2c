//! # 주사위 고르기
//!
//! - level: 3
//! - set: 2024 KAKAO WINTER INTERNSHIP
//!
//! For each half, count the throws by their sum. A draw is no win.

use crate::entry::*;

const DICE: RangeInclusive<usize> = 2..=10;
const FACE: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    // Ten dice are slow for most solutions, so few small inputs have them.
    let most = if draw.is_largest() || draw.chance(0.1) { DICE.end() / 2 } else { 3 };
    let count = 2 * draw.size(1..=most);
    // With low faces there are many draws.
    let highest = draw.kind(&[*FACE.end(), 6, *FACE.end(), 4]);
    let die = |draw: &mut Draw| Vec::from_iter((0..6).map(|_| draw.int(1..=highest)));
    let all = |draw: &mut Draw| Vec::from_iter((0..count).map(|_| die(draw)));
    draw.until(all, |dice| validate(dice.clone()).is_ok())
}

fn throws_by_sum(dice: &[Vec<i32>], set: u32) -> Vec<i32> {
    let mut throws = vec![1];
    for at in (0..dice.len()).filter(|at| set >> at & 1 == 1) {
        let mut next = vec![0; throws.len() + *FACE.end() as usize];
        for (sum, count) in throws.iter().enumerate() {
            for &face in &dice[at] {
                next[sum + face as usize] += count;
            }
        }
        throws = next;
    }
    throws
}

fn best_sets(dice: &[Vec<i32>]) -> Vec<u32> {
    let wins = |set: u32| {
        let (mut total, mut lower) = (0, 0);
        for (own, other) in throws_by_sum(dice, set).iter().zip(throws_by_sum(dice, !set)) {
            total += own * lower;
            lower += other;
        }
        (total, set)
    };
    let halves = (0..1_u32 << dice.len()).filter(|set| 2 * set.count_ones() as usize == dice.len());
    let scores = Vec::from_iter(halves.map(wins));
    let most = scores.iter().max().unwrap().0;
    scores.iter().filter(|score| score.0 == most).map(|score| score.1).collect()
}

fn validate(mut dice: Vec<Vec<i32>>) -> Validity {
    rectangle("dice", &dice, DICE, 6..=6)?;
    rule(dice.len().is_multiple_of(2), "the number of dice must be even")?;
    each_within("dice", dice.iter().flatten(), FACE)?;
    dice.iter_mut().for_each(|die| die.sort());
    no_repeats("dice", &dice)?;
    rule(best_sets(&dice).len() == 1, "only one choice may be the best")
}

fn solution(dice: Vec<Vec<i32>>) -> Vec<i32> {
    let set = best_sets(&dice)[0];
    (1..=dice.len() as i32).filter(|number| set >> (number - 1) & 1 == 1).collect()
}
