//! # [1차] 다트 게임
//!
//! - level: 1
//! - set: 2018 KAKAO BLIND RECRUITMENT

use crate::entry::*;

const THROWS: usize = 3;
const POINTS: RangeInclusive<i32> = 0..=10;

fn generate(draw: &mut Draw) -> String {
    let throw = |draw: &mut Draw| {
        let any = draw.int(POINTS);
        let points = draw.pick(&[any, any, any, 10, 0]);
        format!("{points}{}{}", draw.pick(&['S', 'D', 'T']), draw.pick(&["", "*", "#"]))
    };
    draw.list(THROWS, throw).concat()
}

fn read_scores(mut text: &str) -> Result<Vec<i32>, String> {
    let mut scores: Vec<i32> = Vec::new();
    while !text.is_empty() {
        let at = text.find(['S', 'D', 'T']).ok_or("a throw must have S, D or T")?;
        let points = read_number(&text[..at])?;
        within("a throw's points", points, POINTS)?;
        scores.push((points as i32).pow("SDT".find(&text[at..=at]).unwrap() as u32 + 1));
        text = &text[at + 1..];
        let (affected, factor) = match text.chars().next() {
            Some('*') => (2, 2),
            Some('#') => (1, -1),
            _ => continue,
        };
        scores.iter_mut().rev().take(affected).for_each(|score| *score *= factor);
        text = &text[1..];
    }
    Ok(scores)
}

fn validate(dart_result: String) -> Validity {
    rule(read_scores(&dart_result)?.len() == THROWS, "there must be three throws")
}

fn solution(dart_result: String) -> i32 {
    read_scores(&dart_result).unwrap().iter().sum()
}
