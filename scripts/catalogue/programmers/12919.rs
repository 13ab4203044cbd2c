//! # 서울에서 김서방 찾기
//!
//! - level: 1
//! - set: 연습문제
//!
//! Assumed: names are made of letters.

use crate::entry::*;

const PEOPLE: RangeInclusive<usize> = 1..=1000;
const NAME: RangeInclusive<usize> = 1..=20;
const WANTED: &str = "Kim";

fn generate(draw: &mut Draw) -> Vec<String> {
    let mut seoul = draw.list_of(PEOPLE, |draw| match draw.chance(0.2) {
        true => draw.pick(&["Kimi", "Ki", "Kin", "Tim"]).to_string(),
        false => draw.until(|draw| draw.string_of(NAME, LETTERS), |name| name != WANTED),
    });
    let at = draw.int(0..seoul.len());
    seoul[at] = WANTED.to_string();
    seoul
}

fn validate(seoul: Vec<String>) -> Validity {
    length_within("seoul", &seoul, PEOPLE)?;
    seoul.iter().try_for_each(|name| within("the length of a name", name.chars().count(), NAME))?;
    rule(seoul.iter().filter(|name| *name == WANTED).count() == 1, "seoul must hold Kim just once")
}

fn solution(seoul: Vec<String>) -> String {
    format!("김서방은 {}에 있다", seoul.iter().position(|name| name == WANTED).unwrap())
}
