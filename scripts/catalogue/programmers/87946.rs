//! # 피로도
//!
//! - level: 2
//! - set: 완전탐색
//!
//! A set of dungeons leaves the same energy in any order, so the state is the set.

use crate::entry::*;

const ENERGY: RangeInclusive<i32> = 1..=5000;
const DUNGEONS: RangeInclusive<usize> = 1..=8;
const AMOUNT: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    let most = draw.kind(&[*AMOUNT.end(), 10, 60]);
    let dungeons = draw.list_of(DUNGEONS, |draw| {
        let (cost, need) = draw.interval(1..=most);
        vec![need, cost]
    });
    // Just enough for the first dungeon after some of the others.
    let others = dungeons[1..].iter().filter(|_| draw.chance(0.5));
    let exact = dungeons[0][0] + others.map(|dungeon| dungeon[1]).sum::<i32>();
    let [any, low] = [draw.int(ENERGY), draw.int(1..=2 * most)];
    let k = draw.kind(&[any, exact, exact - 1, low, exact]);
    (k.clamp(1, *ENERGY.end()), dungeons)
}

fn validate(k: i32, dungeons: Vec<Vec<i32>>) -> Validity {
    within("k", k, ENERGY)?;
    rectangle("dungeons", &dungeons, DUNGEONS, 2..=2)?;
    each_within("dungeons", &dungeons.concat(), AMOUNT)?;
    rule(dungeons.iter().all(|row| row[0] >= row[1]), "a dungeon may not cost more than it needs")
}

fn solution(k: i32, dungeons: Vec<Vec<i32>>) -> i32 {
    let mut left = vec![None; 1 << dungeons.len()];
    left[0] = Some(k);
    let mut most = 0;
    for set in 0..left.len() {
        let Some(energy) = left[set] else { continue };
        most = most.max(set.count_ones());
        for (at, dungeon) in dungeons.iter().enumerate() {
            if set >> at & 1 == 0 && energy >= dungeon[0] {
                left[set | 1 << at] = Some(energy - dungeon[1]);
            }
        }
    }
    most as i32
}
