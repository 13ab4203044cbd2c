//! # 제곱 개수 배열
//!
//! - level: 3
//! - set: 2025 카카오 하반기 2차
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! While neither end of the window leaves its run, the sum changes by the same amount at each step.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;
const VALUE: RangeInclusive<i32> = 1..=100_000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i64, i64) {
    // With few different values, many windows have the same sum.
    let highest = draw.kind(&[*VALUE.end(), *VALUE.end(), 4, 10]);
    let values = Vec::from_iter((0..3).map(|_| draw.int(1..=highest)));
    let repeating = draw.pick(&[0.0, 1.0]);
    let arr = draw.list_of(LENGTH, |draw| {
        if draw.chance(repeating) {
            draw.pick(&values)
        } else {
            draw.int(1..=highest)
        }
    });
    let total: i64 = arr.iter().map(|&value| i64::from(value)).sum();
    let [any, any_size] = [draw.int(1..=total), draw.log_uniform(1..=total)];
    let width = draw.kind(&[(total + 1) / 2, any, any_size, any, 1]);
    let l = draw.int(1..=total - width + 1);
    (arr, l, l + width - 1)
}

fn validate(arr: Vec<i32>, l: i64, r: i64) -> Validity {
    numbers_within("arr", &arr, LENGTH, VALUE)?;
    within("r", r, 1..=arr.iter().map(|&value| i64::from(value)).sum())?;
    within("l", l, 1..=r)
}

fn solution(arr: Vec<i32>, l: i64, r: i64) -> Vec<i64> {
    // For each run, how many items come before it, and their sum.
    let (mut starts, mut sums) = (vec![0], vec![0]);
    for (at, value) in arr.iter().map(|&value| i64::from(value)).enumerate() {
        starts.push(starts[at] + value);
        sums.push(sums[at] + value * value);
    }
    let run = |place: i64| starts[1..arr.len()].partition_point(|&start| start <= place);
    let prefix = |count: i64| {
        let at = run(count);
        sums[at] + (count - starts[at]) * i64::from(arr[at])
    };
    let (width, goal) = (r - l + 1, prefix(r) - prefix(l - 1));
    let (mut start, mut sum) = (0, prefix(width));
    let mut count = i64::from(sum == goal);
    while start + width < starts[arr.len()] {
        let (back, front) = (run(start), run(start + width));
        let steps = (starts[back + 1] - start).min(starts[front + 1] - start - width);
        let (slope, missing) = (i64::from(arr[front] - arr[back]), goal - sum);
        count += match slope {
            0 => steps * i64::from(missing == 0),
            _ => i64::from(missing % slope == 0 && (1..=steps).contains(&(missing / slope))),
        };
        start += steps;
        sum += slope * steps;
    }
    vec![goal, count]
}
