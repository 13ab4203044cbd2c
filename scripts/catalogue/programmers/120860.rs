//! # 직사각형 넓이 구하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const COORDINATE: RangeInclusive<i32> = -255..=255;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let (xs, ys) = (draw.distinct(2, COORDINATE), draw.distinct(2, COORDINATE));
    draw.permutation(4).iter().map(|corner| vec![xs[corner / 2], ys[corner % 2]]).collect()
}

fn validate(mut dots: Vec<Vec<i32>>) -> Validity {
    rectangle("dots", &dots, 4..=4, 2..=2)?;
    each_within("dots", dots.iter().flatten(), COORDINATE)?;
    no_repeats("dots", &dots)?;
    dots.sort();
    let are_corners = dots[1] == [dots[0][0], dots[3][1]] && dots[2] == [dots[3][0], dots[0][1]];
    rule(are_corners, "dots must be the corners of an upright rectangle")
}

fn solution(mut dots: Vec<Vec<i32>>) -> i32 {
    dots.sort();
    (dots[3][0] - dots[0][0]) * (dots[3][1] - dots[0][1])
}
