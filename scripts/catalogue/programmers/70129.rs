//! # 이진 변환 반복하기
//!
//! - level: 2
//! - set: 월간 코드 챌린지 시즌1

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=150_000;

fn generate(draw: &mut Draw) -> String {
    // Some are too long to be read as a number.
    let stretch = draw.pick(&[1, 1, 13]);
    let length = (stretch * draw.size(LENGTH)).min(*LENGTH.end());
    let ones = draw.kind(&[0.5, 1.0, 0.0, 0.9, 0.2]);
    let mut s = draw.list(length, |draw| if draw.chance(ones) { '1' } else { '0' });
    s[draw.int(0..length)] = '1';
    String::from_iter(s)
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, "01")?;
    rule(s.contains('1'), "s must hold a 1")
}

fn solution(mut s: String) -> Vec<i32> {
    let (mut rounds, mut zeros) = (0, 0);
    while s != "1" {
        rounds += 1;
        zeros += s.matches('0').count() as i32;
        s = format!("{:b}", s.matches('1').count());
    }
    vec![rounds, zeros]
}
