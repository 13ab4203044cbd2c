//! # 주사위 게임 3
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const FACE: RangeInclusive<i32> = 1..=6;

fn generate(draw: &mut Draw) -> (i32, i32, i32, i32) {
    [(); 4].map(|()| draw.int(FACE)).into()
}

fn validate(a: i32, b: i32, c: i32, d: i32) -> Validity {
    each_within("the dice", &[a, b, c, d], FACE)
}

fn solution(a: i32, b: i32, c: i32, d: i32) -> i32 {
    let count = |face: i32| [a, b, c, d].iter().filter(|&&die| die == face).count();
    let mut groups =
        Vec::from_iter(FACE.map(|face| (count(face), face)).filter(|group| group.0 > 0));
    groups.sort();
    match groups[..] {
        [(_, p)] => 1111 * p,
        [(1, q), (_, p)] => (10 * p + q).pow(2),
        [(_, q), (_, p)] => (p + q) * (p - q),
        [(_, q), (_, r), _] => q * r,
        _ => groups[0].1,
    }
}
