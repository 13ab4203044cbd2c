//! # k진수에서 소수 개수 구하기
//!
//! - level: 2
//! - set: 2022 KAKAO BLIND RECRUITMENT
//!
//! Split at the zeros. A piece may have 13 digits.

use crate::entry::*;

const NUMBER: RangeInclusive<i32> = 1..=1_000_000;
const BASE: RangeInclusive<i32> = 3..=10;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let kind = draw.kind(&["long prime", "any", "no zero", "any size", "any"]);
    let k = if kind == "long prime" { 3 } else { draw.int(BASE) };
    // Without a zero the one piece overflows 32 bits, and a prime one is slow to test.
    let without_zeros = |draw: &mut Draw| {
        (0..NUMBER.end().ilog(k))
            .fold(0, |n, _| n * k + 1 + draw.permutation(k as usize - 1)[0] as i32)
    };
    let n = match kind {
        "long prime" => draw.until(without_zeros, |&n| solution(n, k) == 1),
        "no zero" => without_zeros(draw),
        "any size" => draw.log_uniform(NUMBER),
        _ => draw.int(NUMBER),
    };
    (n, k)
}

fn validate(n: i32, k: i32) -> Validity {
    within("n", n, NUMBER)?;
    within("k", k, BASE)
}

fn solution(n: i32, k: i32) -> i32 {
    let places = (0..=n.ilog(k)).rev();
    let digits = String::from_iter(places.map(|place| (n / k.pow(place) % k).to_string()));
    digits.split('0').filter(|piece| piece.parse().is_ok_and(is_prime)).count() as i32
}
