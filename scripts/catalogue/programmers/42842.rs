//! # 카펫
//!
//! - level: 2
//! - set: 완전탐색
//!
//! The border's length fixes width plus height, so only the height is searched.

use crate::entry::*;

const BROWN: RangeInclusive<i32> = 8..=5000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    // The yellow part's width and height add up to this.
    let sum = draw.log_uniform(2..=(BROWN.end() - 4) / 2);
    let any = draw.int(1..=sum / 2);
    let height = draw.kind(&[any, 1, sum / 2]);
    (2 * sum + 4, height * (sum - height))
}

fn sides(brown: i32, yellow: i32) -> Option<Vec<i32>> {
    let sum = (brown - 4) / 2;
    let height = (1..=sum / 2).find(|height| height * (sum - height) == yellow)?;
    (brown % 2 == 0).then(|| vec![sum - height + 2, height + 2])
}

fn validate(brown: i32, yellow: i32) -> Validity {
    within("brown", brown, BROWN)?;
    rule(sides(brown, yellow).is_some(), "some carpet must have these counts")
}

fn solution(brown: i32, yellow: i32) -> Vec<i32> {
    sides(brown, yellow).unwrap()
}
