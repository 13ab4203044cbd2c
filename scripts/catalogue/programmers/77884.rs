//! # 약수의 개수와 덧셈
//!
//! - level: 1
//! - set: 월간 코드 챌린지 시즌2
//!
//! Only squares have an odd number of divisors.

use crate::entry::*;

const VALUE: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    draw.interval(VALUE)
}

fn validate(left: i32, right: i32) -> Validity {
    within("right", right, VALUE)?;
    within("left", left, 1..=right)
}

fn solution(left: i32, right: i32) -> i32 {
    (left..=right).map(|n| if n.isqrt().pow(2) == n { -n } else { n }).sum()
}
