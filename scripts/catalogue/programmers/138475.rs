//! # 억억단을 외우자
//!
//! - level: 3
//! - set: 연습문제
//!
//! A number appears once for each of its divisors. Going down from e gives the best for every start.

use crate::entry::*;

const END: RangeInclusive<usize> = 1..=5_000_000;
const STARTS: RangeInclusive<usize> = 1..=100_000;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>) {
    let (sized, middling) = (draw.size(END), draw.log_uniform(1..=20_000));
    let e = draw.kind(&[sized, sized.max(middling), sized.max(middling)]);
    let count = draw.size(1..=e.min(*STARTS.end()));
    // Early starts nearly all have the same answer, and late ones do not.
    let late = e.saturating_sub(3 * count).max(1);
    let first = draw.kind(&[1, late]);
    (e as i32, draw.distinct(count, first as i32..=e as i32))
}

fn validate(e: i32, starts: Vec<i32>) -> Validity {
    within("e", e, END)?;
    numbers_within("starts", &starts, STARTS, 1..=e)?;
    no_repeats("starts", starts)
}

fn solution(e: i32, starts: Vec<i32>) -> Vec<i32> {
    let e = e as usize;
    let mut divisors = vec![0_u16; e + 1];
    for lesser in 1..=e.isqrt() {
        divisors[lesser * lesser] += 1;
        for product in (lesser * (lesser + 1)..=e).step_by(lesser) {
            divisors[product] += 2;
        }
    }
    let mut records = vec![e];
    for number in (1..e).rev() {
        if divisors[number] >= divisors[records[records.len() - 1]] {
            records.push(number);
        }
    }
    let best =
        |&start: &i32| records[records.partition_point(|&it| it >= start as usize) - 1] as i32;
    starts.iter().map(best).collect()
}
