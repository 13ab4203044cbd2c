//! # 컨트롤 제트
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=200;
const NUMBER: RangeInclusive<i32> = -999..=999;

fn generate(draw: &mut Draw) -> String {
    let mut words = Vec::new();
    for _ in 0..draw.size(1..=LENGTH.end() / 2) {
        words.push(draw.log_uniform(NUMBER).to_string());
        words.extend(draw.chance(0.35).then(|| "Z".to_string()));
    }
    while spaced(&words).len() > *LENGTH.end() {
        words.pop();
    }
    spaced(&words)
}

fn validate(s: String) -> Validity {
    text_within("s", &s, LENGTH, "0123456789-Z ")?;
    rule(!s.starts_with('Z') && !s.contains("Z Z"), "each Z must follow a number")?;
    for word in s.split(' ').filter(|&word| word != "Z") {
        within("a number", read_number(word)?, NUMBER)?;
        rule(read_number(word)?.to_string() == word, "only 0 may begin with 0")?;
    }
    Ok(())
}

fn solution(s: String) -> i32 {
    let mut kept = Vec::new();
    for word in s.split(' ') {
        match word.parse::<i32>() {
            Ok(number) => kept.push(number),
            Err(_) => _ = kept.pop(),
        }
    }
    kept.iter().sum()
}
