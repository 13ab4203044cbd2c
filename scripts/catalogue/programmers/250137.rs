//! # [PCCP 기출문제] 1번 / 붕대 감기
//!
//! - level: 1
//! - set: PCCP 기출문제
//!
//! Heal for the whole gap before each attack at once.

use crate::entry::*;

const CAST: RangeInclusive<i32> = 1..=50;
const AMOUNT: RangeInclusive<i32> = 1..=100;
const HEALTH: RangeInclusive<i32> = 1..=1000;
const ATTACKS: RangeInclusive<usize> = 1..=100;
const TIME: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32, Vec<Vec<i32>>) {
    // Healing must be slow to show in the answer, and a cast short to fit between attacks.
    let bandage = vec![draw.log_uniform(CAST), draw.log_uniform(AMOUNT), draw.log_uniform(AMOUNT)];
    let count = draw.size(ATTACKS);
    let span =
        (count as i32 * draw.kind(&[3, bandage[0] + 1, 2 * bandage[0] + 2, 1000])).min(*TIME.end());
    let mut times = draw.distinct(count, 1..=span);
    times.sort_unstable();
    let attacks = Vec::from_iter(times.into_iter().map(|time| vec![time, draw.int(AMOUNT)]));
    // With one less than the least health that survives, some attack leaves exactly 0.
    let healths = Vec::from_iter(HEALTH);
    let fatal = healths
        .partition_point(|&health| solution(bandage.clone(), health, attacks.clone()) < 0)
        as i32;
    let any = draw.int(HEALTH);
    let health = draw.kind(&[fatal + any, fatal + 1, fatal, any]).clamp(1, *HEALTH.end());
    (bandage, health, attacks)
}

fn validate(bandage: Vec<i32>, health: i32, attacks: Vec<Vec<i32>>) -> Validity {
    numbers_within("bandage", &bandage, 3..=3, AMOUNT)?;
    within("t", bandage[0], CAST)?;
    within("health", health, HEALTH)?;
    rectangle("attacks", &attacks, ATTACKS, 2..=2)?;
    each_within("the times", attacks.iter().map(|attack| &attack[0]), TIME)?;
    each_within("the damages", attacks.iter().map(|attack| &attack[1]), AMOUNT)?;
    rule(attacks.is_sorted_by(|one, next| one[0] < next[0]), "the times of attacks must rise")
}

fn solution(bandage: Vec<i32>, health: i32, attacks: Vec<Vec<i32>>) -> i32 {
    let (mut left, mut last_hit) = (health, 0);
    for attack in attacks {
        let calm = attack[0] - last_hit - 1;
        left = health.min(left + calm * bandage[1] + calm / bandage[0] * bandage[2]) - attack[1];
        last_hit = attack[0];
        if left <= 0 {
            return -1;
        }
    }
    left
}
