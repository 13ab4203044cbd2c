//! # 110 옮기기
//!
//! - level: 3
//! - set: 월간 코드 챌린지 시즌2
//!
//! Take out every 110 with a stack, and put them all back after the last 0.

use crate::entry::*;

const TOTAL: RangeInclusive<usize> = 1..=1_000_000;

fn generate(draw: &mut Draw) -> Vec<String> {
    let count = draw.kind(&[1, 1, 3, 1, 5]);
    let count = if draw.is_largest() && count == 5 { 100_000 } else { count };
    // Nested ones are the worst case for deleting 110 again and again.
    let is_nested = draw.kind(&[true, false, false, false]);
    let ones = draw.pick(&[0.67, 0.5, 0.8]);
    let most = TOTAL.end() / count;
    draw.list(count, |draw| {
        let length = (draw.size(1..=most) * draw.pick(&[1, 2])).min(most);
        let is_one = |at: usize| if is_nested { at < length * 2 / 3 } else { draw.chance(ones) };
        (0..length).map(is_one).map(|is_one| if is_one { '1' } else { '0' }).collect()
    })
}

fn validate(s: Vec<String>) -> Validity {
    each_text_within("s", &s, TOTAL, "01")?;
    within("the total length", s.concat().len(), TOTAL)
}

fn solution(s: Vec<String>) -> Vec<String> {
    let least = |text: &String| {
        let mut rest = String::new();
        for digit in text.chars() {
            rest.push(digit);
            if rest.ends_with("110") {
                rest.truncate(rest.len() - 3);
            }
        }
        let taken = "110".repeat((text.len() - rest.len()) / 3);
        rest.insert_str(rest.trim_end_matches('1').len(), &taken);
        rest
    };
    s.iter().map(least).collect()
}
