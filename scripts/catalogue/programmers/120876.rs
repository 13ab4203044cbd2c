//! # 겹치는 선분의 길이
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const PLACE: RangeInclusive<i32> = -100..=100;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let reach = draw.kind(&[*PLACE.end(), 4]);
    draw.list(3, |draw| {
        let (first, last) = draw.interval(-reach..reach);
        vec![first, last + 1]
    })
}

fn validate(lines: Vec<Vec<i32>>) -> Validity {
    rectangle("lines", &lines, 3..=3, 2..=2)?;
    each_within("lines", &lines.concat(), PLACE)?;
    rule(lines.iter().all(|line| line[0] < line[1]), "a line must start before it ends")
}

fn solution(lines: Vec<Vec<i32>>) -> i32 {
    let covers = |x: i32| lines.iter().filter(|line| (line[0]..line[1]).contains(&x)).count();
    PLACE.filter(|&x| covers(x) >= 2).count() as i32
}
