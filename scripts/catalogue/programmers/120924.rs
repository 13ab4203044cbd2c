//! # 다음에 올 숫자
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 3..=999;
const VALUE: RangeInclusive<i32> = -999..=1999;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let length = draw.size(LENGTH);
    let (difference, ratio) =
        (draw.log_uniform(-500..=500_i32), draw.int(1..=6) * draw.pick(&[1, -1]));
    let (factor, addend) =
        draw.kind(&[(1, difference), (ratio, 0), (1, difference.signum()), (ratio, 0)]);
    let terms = |draw: &mut Draw| {
        let terms = std::iter::successors(Some(draw.log_uniform(VALUE)), |term| {
            Some(term * factor + addend)
        });
        Vec::from_iter(terms.take_while(|term| VALUE.contains(term)).take(length))
    };
    draw.until(terms, |terms| LENGTH.contains(&terms.len()))
}

fn has_one_difference(terms: &[i32]) -> bool {
    terms.windows(2).all(|pair| pair[1] - pair[0] == terms[1] - terms[0])
}

fn validate(common: Vec<i32>) -> Validity {
    numbers_within("common", &common, LENGTH, VALUE)?;
    let ratio = common[1].checked_div(common[0]).unwrap_or(0);
    let has_one_ratio = ratio != 0 && common.windows(2).all(|pair| pair[1] == pair[0] * ratio);
    rule(has_one_difference(&common) || has_one_ratio, "common must be arithmetic or geometric")
}

fn solution(common: Vec<i32>) -> i32 {
    let last = common[common.len() - 1];
    if has_one_difference(&common) {
        last + common[1] - common[0]
    } else {
        last * (common[1] / common[0])
    }
}
