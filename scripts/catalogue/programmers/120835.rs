//! # 진료 순서 정하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const PATIENTS: RangeInclusive<usize> = 1..=10;
const URGENCY: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let count = draw.size(PATIENTS);
    draw.distinct(count, URGENCY)
}

fn validate(emergency: Vec<i32>) -> Validity {
    numbers_within("emergency", &emergency, PATIENTS, URGENCY)?;
    no_repeats("emergency", emergency)
}

fn solution(emergency: Vec<i32>) -> Vec<i32> {
    let turn = |own: &i32| emergency.iter().filter(|&other| other >= own).count() as i32;
    emergency.iter().map(turn).collect()
}
