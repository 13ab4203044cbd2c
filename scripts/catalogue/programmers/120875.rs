//! # 평행
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const COORDINATE: RangeInclusive<i32> = 0..=100;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    // On a small board, three points often line up, and slopes differ only in their sign.
    let reach = draw.kind(&[*COORDINATE.end(), 6, 20]);
    let is_planted = draw.chance(0.4);
    let dots = |draw: &mut Draw| {
        let (xs, ys) = (draw.distinct(4, 0..=reach), draw.distinct(4, 0..=reach));
        let mut dots = Vec::from_iter(xs.into_iter().zip(ys).map(|(x, y)| vec![x, y]));
        if is_planted {
            let times = draw.pick(&[1, 2, 3]);
            let end = |axis: usize| dots[2][axis] + times * (dots[1][axis] - dots[0][axis]);
            dots[3] = vec![end(0), end(1)];
        }
        draw.shuffle(&mut dots);
        dots
    };
    draw.until(dots, |dots| validate(dots.clone()).is_ok())
}

fn validate(dots: Vec<Vec<i32>>) -> Validity {
    rectangle("dots", &dots, 4..=4, 2..=2)?;
    each_within("dots", dots.iter().flatten(), COORDINATE)?;
    no_repeats("the x coordinates", dots.iter().map(|dot| dot[0]))?;
    no_repeats("the y coordinates", dots.iter().map(|dot| dot[1]))
}

fn solution(dots: Vec<Vec<i32>>) -> i32 {
    let step = |from: usize, to: usize| (dots[to][0] - dots[from][0], dots[to][1] - dots[from][1]);
    let pairings = [(step(0, 1), step(2, 3)), (step(0, 2), step(1, 3)), (step(0, 3), step(1, 2))];
    i32::from(pairings.iter().any(|(one, other)| one.0 * other.1 == one.1 * other.0))
}
