//! # 무지의 먹방 라이브
//!
//! - level: 4
//! - set: 2019 KAKAO BLIND RECRUITMENT
//! - efficiency: Tested
//!
//! Search for the number of whole laps, and count on among the dishes that outlast them.

use crate::entry::*;

const DISHES: RangeInclusive<usize> = 1..=200_000;
const TIME: RangeInclusive<i32> = 1..=100_000_000;
const MOMENT: RangeInclusive<i64> = 1..=20_000_000_000_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i64) {
    // A slow solution must still get through the small inputs.
    let longest = if draw.is_largest() { *TIME.end() } else { draw.pick(&[3, 10, 100]) };
    let food_times = draw.list_of(DISHES, |draw| draw.int(1..=longest));
    // Around the moment when a dish, or everything, is finished.
    let total = time_for(*TIME.end(), &food_times);
    let finish = time_for(draw.pick(&food_times), &food_times);
    let any = draw.int(1..=total);
    let k = draw.kind(&[total - 1, any, finish, finish - 1, any, total, any, total + 1, any]);
    (food_times, k.clamp(1, *MOMENT.end()))
}

fn time_for(laps: i32, food_times: &[i32]) -> i64 {
    food_times.iter().map(|&time| i64::from(time.min(laps))).sum()
}

fn validate(food_times: Vec<i32>, k: i64) -> Validity {
    numbers_within("food_times", &food_times, DISHES, TIME)?;
    within("k", k, MOMENT)
}

fn solution(food_times: Vec<i32>, k: i64) -> i32 {
    let mut laps = 0;
    for bit in (0..=TIME.end().ilog2()).rev() {
        if time_for(laps + (1 << bit), &food_times) <= k {
            laps += 1 << bit;
        }
    }
    let mut left = (1..).zip(&food_times).filter(|&(_, &time)| time > laps);
    left.nth((k - time_for(laps, &food_times)) as usize).map_or(-1, |(dish, _)| dish)
}
