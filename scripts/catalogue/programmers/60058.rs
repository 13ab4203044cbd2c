//! # 괄호 변환
//!
//! - level: 2
//! - set: 2020 KAKAO BLIND RECRUITMENT
//!
//! The shortest balanced start is correct exactly if it begins with an opening bracket.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=1000;

fn generate(draw: &mut Draw) -> String {
    let pairs = draw.size(1..=LENGTH.end() / 2);
    // Many short pieces make the recursion deep.
    let longest = draw.kind(&[pairs, 1, 4, pairs]);
    let mut p = Vec::new();
    while p.len() < 2 * pairs {
        let count = longest.min(pairs - p.len() / 2);
        let mut piece = ['(', ')'].repeat(count);
        draw.shuffle(&mut piece);
        p.extend(piece);
    }
    String::from_iter(p)
}

fn validate(p: String) -> Validity {
    text_within("p", &p, LENGTH, "()")?;
    rule(2 * p.matches('(').count() == p.len(), "p must hold as many ( as )")
}

fn solution(p: String) -> String {
    let mut depth = 0;
    let Some(end) = p.chars().position(|mark| {
        depth += if mark == '(' { 1 } else { -1 };
        depth == 0
    }) else {
        return p;
    };
    let rest = solution(p[end + 1..].to_string());
    if p.starts_with('(') {
        return format!("{}{rest}", &p[..=end]);
    }
    let flipped = p[1..end].chars().map(|mark| if mark == '(' { ')' } else { '(' });
    format!("({rest}){}", String::from_iter(flipped))
}
