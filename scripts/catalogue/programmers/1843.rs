//! # 사칙연산
//!
//! - level: 4
//! - set: 동적계획법(Dynamic Programming)
//! - efficiency: Tested
//!
//! Keep the least and the greatest value of each run of numbers.

use crate::entry::*;

const OPERATORS: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> Vec<String> {
    let minus = draw.kind(&[0.5, 0.25, 0.8, 0.1]);
    let numbers = draw.list_of(2..=OPERATORS.end() + 1, |draw| draw.int(VALUE));
    let mut arr = vec![numbers[0].to_string()];
    for number in &numbers[1..] {
        let operator = if draw.chance(minus) { "-" } else { "+" };
        arr.extend([operator.to_string(), number.to_string()]);
    }
    arr
}

fn validate(arr: Vec<String>) -> Validity {
    rule(arr.len() % 2 == 1, "the length of arr must be odd")?;
    within("the number of operators", arr.len() / 2, OPERATORS)?;
    each_text_within("the operators", arr.iter().skip(1).step_by(2), 1..=1, "+-")?;
    arr.iter().step_by(2).try_for_each(|word| within("a number", read_number(word)?, VALUE))
}

fn solution(arr: Vec<String>) -> i32 {
    let count = arr.len() / 2 + 1;
    let mut ranges = vec![vec![(i32::MAX, i32::MIN); count]; count];
    for first in (0..count).rev() {
        let number = arr[2 * first].parse().unwrap();
        ranges[first][first] = (number, number);
        for last in first + 1..count {
            for split in first..last {
                let (left, right) = (ranges[first][split], ranges[split + 1][last]);
                let right = if arr[2 * split + 1] == "+" { right } else { (-right.1, -right.0) };
                let (least, most) = ranges[first][last];
                ranges[first][last] = (least.min(left.0 + right.0), most.max(left.1 + right.1));
            }
        }
    }
    ranges[0][count - 1].1
}
