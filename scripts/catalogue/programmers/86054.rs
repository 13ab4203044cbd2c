//! # 안티 세포
//!
//! - level: 4
//! - set: 월간 코드 챌린지 시즌3
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Count the ways to end up in cells. The cells that can end at a number have its value times 1, 2,
//! 4 and so on, and each is the last one joined to an equal cell just before it.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=200_000;
const VALUE: RangeInclusive<i32> = 1..=1_000_000_000;
const MODULUS: i32 = 1_000_000_007;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    // Only numbers whose ratio is a power of two ever join. A large base overflows 32 bits.
    let doublings = draw.kind(&[0, 1, 2, 1, 3]);
    let base = draw.int(1..=VALUE.end() >> doublings);
    let noise = draw.pick(&[0.0, 0.0, 0.1]);
    let a = draw.list_of(LENGTH, |draw| {
        if draw.chance(noise) {
            draw.int(VALUE)
        } else {
            base << draw.int(0..=doublings)
        }
    });
    let many = draw.int(1..=a.len());
    let count = draw.kind(&[1, 1, many.min(3), many]);
    let extras = draw.partition(a.len() - count, count);
    (a, extras.iter().map(|&extra| extra as i32 + 1).collect())
}

fn validate(a: Vec<i32>, s: Vec<i32>) -> Validity {
    numbers_within("a", &a, LENGTH, VALUE)?;
    numbers_within("s", &s, 1..=a.len(), 1..=a.len())?;
    rule(
        s.iter().map(|&it| it as usize).sum::<usize>() == a.len(),
        "s must add up to the length of a",
    )
}

fn count_ways(b: &[i32]) -> i32 {
    let mut ways = vec![1];
    // For each end, the starts of its cells from the shortest on.
    let mut starts: Vec<Vec<usize>> = Vec::new();
    for (end, &value) in b.iter().enumerate() {
        let (mut own, mut sum) = (vec![end], i64::from(value));
        while let Some(before) = own[own.len() - 1].checked_sub(1) {
            let mut cells = starts[before].iter().zip(0..);
            let Some((&start, _)) = cells.find(|&(_, level)| i64::from(b[before]) << level == sum)
            else {
                break;
            };
            own.push(start);
            sum *= 2;
        }
        ways.push(own.iter().fold(0, |total, &start| (total + ways[start]) % MODULUS));
        starts.push(own);
    }
    ways[b.len()]
}

fn solution(a: Vec<i32>, s: Vec<i32>) -> Vec<i32> {
    let mut start = 0;
    let answer = |length: i32| {
        start += length as usize;
        count_ways(&a[start - length as usize..start])
    };
    s.into_iter().map(answer).collect()
}
