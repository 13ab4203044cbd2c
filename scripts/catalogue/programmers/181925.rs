//! # 수 조작하기 2
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=100_000;
const START: RangeInclusive<i32> = -100_000..=100_000;
const KEYS: [(char, i32); 4] = [('w', 1), ('s', -1), ('d', 10), ('a', -10)];

fn generate(draw: &mut Draw) -> Vec<i32> {
    let mut number = draw.int(START);
    draw.list_of(LENGTH, |draw| {
        let next = number + draw.pick(&KEYS).1;
        std::mem::replace(&mut number, next)
    })
}

fn key(pair: &[i32]) -> Option<char> {
    KEYS.iter().find(|(_, step)| pair[0].checked_add(*step) == Some(pair[1])).map(|&(key, _)| key)
}

fn validate(num_log: Vec<i32>) -> Validity {
    length_within("numLog", &num_log, LENGTH)?;
    within("numLog[0]", num_log[0], START)?;
    rule(num_log.windows(2).all(|pair| key(pair).is_some()), "neighbours must differ by 1 or 10")
}

fn solution(num_log: Vec<i32>) -> String {
    num_log.windows(2).filter_map(key).collect()
}
