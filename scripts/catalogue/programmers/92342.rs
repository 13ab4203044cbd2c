//! # 양궁대회
//!
//! - level: 2
//! - set: 2022 KAKAO BLIND RECRUITMENT
//!
//! Tries each set of rings to win by one arrow. Spare arrows go to the 0 ring, which wins any tie.

use crate::entry::*;

const ARROWS: RangeInclusive<usize> = 1..=10;
const RINGS: usize = 11;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    let n = draw.size(ARROWS);
    // Only a rival who hits the high rings is hard to beat, or can be tied with.
    let lowest = draw.int(0..RINGS);
    let mut info = vec![0; RINGS];
    for _ in 0..n {
        info[draw.int(0..=lowest)] += 1;
    }
    (n as i32, info)
}

fn validate(n: i32, info: Vec<i32>) -> Validity {
    within("n", n, ARROWS)?;
    numbers_within("info", &info, RINGS..=RINGS, 0..=n)?;
    rule(info.iter().sum::<i32>() == n, "info must add up to n")
}

fn solution(n: i32, info: Vec<i32>) -> Vec<i32> {
    let attempt = |won: usize| {
        let mut shots = vec![0; RINGS];
        let mut lead = 0;
        for (ring, &rival) in info.iter().enumerate() {
            let points = 10 - ring as i32;
            if won >> ring & 1 == 1 {
                shots[ring] = rival + 1;
                lead += points;
            } else if rival > 0 {
                lead -= points;
            }
        }
        let spare = n - shots.iter().sum::<i32>();
        shots[RINGS - 1] = spare;
        shots.reverse();
        (spare >= 0 && lead > 0).then_some((lead, shots))
    };
    let best = (0..1 << (RINGS - 1)).filter_map(attempt).max();
    best.map_or(vec![-1], |(_, lowest_first)| lowest_first.into_iter().rev().collect())
}
