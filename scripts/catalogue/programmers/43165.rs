//! # 타겟 넘버
//!
//! - level: 2
//! - set: 깊이/너비 우선 탐색(DFS/BFS)

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=20;
const VALUE: RangeInclusive<i32> = 1..=50;
const TARGET: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> (Vec<i32>, i32) {
    let highest = draw.pick(&[3, 10, *VALUE.end()]);
    let numbers = draw.list_of(LENGTH, |draw| draw.int(1..=highest));
    let signed = numbers.iter().map(|&it| if draw.chance(0.5) { -it } else { it });
    let reached = signed.sum::<i32>().abs().max(1);
    let any = draw.log_uniform(TARGET);
    let target = draw.kind(&[reached, reached, reached, numbers.iter().sum(), any]);
    (numbers, target)
}

fn validate(numbers: Vec<i32>, target: i32) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, VALUE)?;
    within("target", target, TARGET)
}

fn ways(numbers: &[i32], target: i32) -> i32 {
    match numbers {
        [] => i32::from(target == 0),
        [first, rest @ ..] => ways(rest, target - first) + ways(rest, target + first),
    }
}

fn solution(numbers: Vec<i32>, target: i32) -> i32 {
    ways(&numbers, target)
}
