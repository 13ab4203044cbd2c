//! # 신규 아이디 추천
//!
//! - level: 1
//! - set: 2021 KAKAO BLIND RECRUITMENT

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const MARKS: &str = "-_.~!@#$%^&*()=+[{]}:?,<>/";
const SHORTEST_ID: usize = 3;
const LONGEST_ID: usize = 15;

fn generate(draw: &mut Draw) -> String {
    // Some must still be too long once they are cleaned, with a dot where they are cut.
    let length = (draw.size(LENGTH) + draw.pick(&[0, 0, 14, 24])).min(*LENGTH.end());
    let marks = draw.kind(&[0.3, 0.0, 1.0, 0.6]);
    let dots = draw.pick(&[0.3, 0.1, 0.6]);
    let symbol = |_| {
        let alphabet = if draw.chance(marks) { MARKS } else { ALPHANUMERIC };
        let alphabet = if draw.chance(dots) { "." } else { alphabet };
        draw.string(1, alphabet)
    };
    (0..length).map(symbol).collect()
}

fn validate(new_id: String) -> Validity {
    text_within("new_id", &new_id, LENGTH, &format!("{ALPHANUMERIC}{MARKS}"))
}

fn solution(new_id: String) -> String {
    let is_banned = |symbol: char| !symbol.is_ascii_alphanumeric() && !"-_.".contains(symbol);
    let cleaned = new_id.to_lowercase().replace(is_banned, "");
    let mut id = Vec::from_iter(cleaned.split('.').filter(|part| !part.is_empty())).join(".");
    id.truncate(LONGEST_ID);
    let id = id.trim_end_matches('.');
    let padding = std::iter::repeat(id.chars().last().unwrap_or('a'));
    id.chars().chain(padding).take(id.len().max(SHORTEST_ID)).collect()
}
