//! # 요격 시스템
//!
//! - level: 2
//! - set: 연습문제
//!
//! Fire just before the earliest end that is left. Intervals that only touch share no point.

use crate::entry::*;

const TARGETS: RangeInclusive<usize> = 1..=500_000;
const PLACE: RangeInclusive<i32> = 0..=100_000_000;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let far = *PLACE.end();
    // Short targets far apart need the most shots.
    let (end, longest) = draw.kind(&[(far, far), (far, 100), (20, 5), (12, 12), (far, far / 5)]);
    draw.list_of(TARGETS, |draw| {
        let start = draw.int(0..end);
        vec![start, end.min(start + draw.int(1..=longest))]
    })
}

fn validate(targets: Vec<Vec<i32>>) -> Validity {
    rectangle("targets", &targets, TARGETS, 2..=2)?;
    each_within("targets", targets.iter().flatten(), PLACE)?;
    rule(targets.iter().all(|row| row[0] < row[1]), "a target must start before it ends")
}

fn solution(mut targets: Vec<Vec<i32>>) -> i32 {
    targets.sort_by_cached_key(|target| target[1]);
    let (mut shots, mut last_shot) = (0, 0);
    for target in targets {
        if target[0] >= last_shot {
            shots += 1;
            last_shot = target[1];
        }
    }
    shots
}
