//! # 유연근무제
//!
//! - level: 1
//! - set: 2025 프로그래머스 코드챌린지 1차 예선
//!
//! Compare in minutes, since ten more may pass the hour.

use crate::entry::*;

const STAFF: RangeInclusive<usize> = 1..=1000;
const WISH: RangeInclusive<i32> = 700..=1100;
const ARRIVAL: RangeInclusive<i32> = 600..=2359;
const WEEK: usize = 7;
const GRACE: i32 = 10;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<Vec<i32>>, i32) {
    let written = |minutes: i32| minutes / 60 * 100 + minutes % 60;
    let wishes = draw.list_of(STAFF, |draw| {
        let before_the_hour = 60 * draw.int(8..=11) - draw.int(1..=GRACE + 1);
        let any = draw.int(minutes(*WISH.start())..=minutes(*WISH.end()));
        if draw.chance(0.4) {
            before_the_hour
        } else {
            any
        }
    });
    // About one late day a week, so that it matters which day that is.
    let mut arrival = |deadline: i32| {
        if draw.chance(0.15) {
            deadline + draw.log_uniform(1..=minutes(*ARRIVAL.end()) - deadline)
        } else {
            deadline - draw.log_uniform(0..=deadline - minutes(*ARRIVAL.start()))
        }
    };
    let week = |wish: &i32| (0..WEEK).map(|_| written(arrival(wish + GRACE))).collect();
    let timelogs = wishes.iter().map(week).collect();
    (wishes.into_iter().map(written).collect(), timelogs, draw.int(1..=WEEK as i32))
}

fn minutes(time: i32) -> i32 {
    time / 100 * 60 + time % 100
}

fn validate(schedules: Vec<i32>, timelogs: Vec<Vec<i32>>, startday: i32) -> Validity {
    numbers_within("schedules", &schedules, STAFF, WISH)?;
    rectangle("timelogs", &timelogs, schedules.len()..=schedules.len(), WEEK..=WEEK)?;
    each_within("timelogs", timelogs.iter().flatten(), ARRIVAL)?;
    let mut times = timelogs.iter().flatten().chain(&schedules);
    rule(times.all(|time| time % 100 < 60), "a time's minutes must be below 60")?;
    within("startday", startday, 1..=WEEK)
}

fn solution(schedules: Vec<i32>, timelogs: Vec<Vec<i32>>, startday: i32) -> i32 {
    let is_punctual = |(wish, week): &(i32, Vec<i32>)| {
        let mut workdays = week.iter().zip(startday - 1..).filter(|(_, day)| day % 7 < 5);
        workdays.all(|(&arrival, _)| minutes(arrival) <= minutes(*wish) + GRACE)
    };
    schedules.into_iter().zip(timelogs).filter(is_punctual).count() as i32
}
