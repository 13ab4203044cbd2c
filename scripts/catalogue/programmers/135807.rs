//! # 숫자 카드 나누기
//!
//! - level: 2
//! - set: 연습문제
//!
//! If a list's gcd divides a card of the other, so do its divisors: only the two gcds can do.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=500_000;
const VALUE: RangeInclusive<i32> = 1..=100_000_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let length = draw.size(LENGTH);
    let highest = draw.kind(&[*VALUE.end(), 200, *VALUE.end()]);
    let factors = [(); 2].map(|()| draw.log_uniform(1..=highest));
    let [mut a, mut b] =
        factors.map(|factor| draw.list(length, |draw| factor * draw.int(1..=highest / factor)));
    // One card is enough to spoil the other list's gcd.
    let common =
        i64::from(factors[0]) / gcd(factors[0].into(), factors[1].into()) * i64::from(factors[1]);
    let spoiler = if common <= highest.into() { common as i32 } else { a[0] };
    if draw.chance(0.3) {
        b[draw.int(0..length)] = spoiler;
    }
    if draw.chance(0.5) {
        std::mem::swap(&mut a, &mut b);
    }
    (a, b)
}

fn validate(array_a: Vec<i32>, array_b: Vec<i32>) -> Validity {
    numbers_within("arrayA", &array_a, LENGTH, VALUE)?;
    numbers_within("arrayB", &array_b, array_a.len()..=array_a.len(), VALUE)
}

fn solution(array_a: Vec<i32>, array_b: Vec<i32>) -> i32 {
    let best = |own: &[i32], other: &[i32]| {
        let divisor = own.iter().map(|&card| card.into()).fold(0, gcd) as i32;
        other.iter().all(|card| card % divisor != 0).then_some(divisor)
    };
    best(&array_a, &array_b).max(best(&array_b, &array_a)).unwrap_or(0)
}
