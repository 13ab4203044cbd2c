//! # 두 큐 합 같게 만들기
//!
//! - level: 2
//! - set: 2022 KAKAO TECH INTERNSHIP
//!
//! The first queue is a window on a ring of all the numbers. Always take from the heavier queue.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=300_000;
const VALUE: RangeInclusive<i32> = 1..=1_000_000_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let n = draw.size(LENGTH);
    let kind = draw.kind(&["one heavy", "any", "halves", "halves", "halves"]);
    let highest = match kind {
        "one heavy" => draw.pick(&[1, 5, 1000]),
        _ => draw.pick(&[4, 30, *VALUE.end(), *VALUE.end()]),
    };
    let mut ring = draw.list(2 * n, |draw| draw.int(1..=highest));
    if kind == "one heavy" {
        // Near the end of a queue, it takes almost 3n moves to be alone.
        let anywhere = draw.int(0..2 * n);
        let at = draw.pick(&[2 * n - 2, n.saturating_sub(2), anywhere]);
        ring[at] = 0;
        ring[at] = ring.iter().sum::<i32>() + draw.pick(&[0, 0, 2]);
    } else if kind == "halves" {
        let cut = draw.int((n / 2).max(1)..=n);
        let (one, other) = ring.split_at_mut(cut);
        let gap = total(one) - total(other);
        let mut excess = gap.abs();
        for number in if gap > 0 { one } else { other } {
            let less = excess.min(i64::from(*number) - 1);
            *number -= less as i32;
            excess -= less;
        }
        ring.rotate_left(draw.int(0..2 * n));
    }
    (ring[..n].to_vec(), ring[n..].to_vec())
}

fn total(numbers: &[i32]) -> i64 {
    numbers.iter().map(|&number| i64::from(number)).sum()
}

fn validate(queue1: Vec<i32>, queue2: Vec<i32>) -> Validity {
    numbers_within("queue1", &queue1, LENGTH, VALUE)?;
    numbers_within("queue2", &queue2, queue1.len()..=queue1.len(), VALUE)
}

fn solution(queue1: Vec<i32>, queue2: Vec<i32>) -> i32 {
    let mut gap = total(&queue1) - total(&queue2);
    let (mut start, mut end) = (0, queue1.len());
    let ring = [queue1, queue2].concat();
    for moves in 0..3 * ring.len() as i32 {
        if gap == 0 {
            return moves;
        }
        let taken = if gap > 0 { &mut start } else { &mut end };
        gap -= gap.signum() * 2 * i64::from(ring[*taken % ring.len()]);
        *taken += 1;
    }
    -1
}
