//! # 숫자 블록
//!
//! - level: 2
//! - set: 연습문제
//! - efficiency: Tested
//!
//! A place shows its greatest proper divisor of at most 10⁷, which may be below its square root.

use crate::entry::*;

const PLACE: RangeInclusive<i64> = 1..=1_000_000_000;
const GAP: RangeInclusive<usize> = 0..=5000;
const LAST_BLOCK: i64 = 10_000_000;

fn generate(draw: &mut Draw) -> (i64, i64) {
    let gap = draw.size(GAP) as i64;
    let ends = 1 + gap..=*PLACE.end();
    let [any, any_size] = [draw.int(ends.clone()), draw.log_uniform(ends)];
    let over_last_block = LAST_BLOCK * draw.int(2..=99) + gap / 2;
    let end = draw.kind(&[any, any, any_size, over_last_block, 1 + gap]);
    (end - gap, end)
}

fn validate(begin: i64, end: i64) -> Validity {
    each_within("begin and end", &[begin, end], PLACE)?;
    within("end - begin", end - begin, GAP)
}

fn solution(begin: i64, end: i64) -> Vec<i32> {
    let mut blocks = vec![0; (end - begin + 1) as usize];
    for divisor in 1..=end.isqrt() {
        for quotient in (begin + divisor - 1) / divisor..=end / divisor {
            let place = divisor * quotient;
            for block in [divisor, quotient] {
                if block < place && block <= LAST_BLOCK {
                    let shown = &mut blocks[(place - begin) as usize];
                    *shown = (block as i32).max(*shown);
                }
            }
        }
    }
    blocks
}
