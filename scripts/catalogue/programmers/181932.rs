//! # 코드 처리하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;

fn generate(draw: &mut Draw) -> String {
    let switches = draw.kind(&[0.2, 0.5, 0.05, 0.9]);
    let symbol = |draw: &mut Draw| if draw.chance(switches) { b'1' } else { draw.int(b'a'..=b'z') };
    draw.list_of(LENGTH, symbol).into_iter().map(char::from).collect()
}

fn validate(code: String) -> Validity {
    text_within("code", &code, LENGTH, &format!("{LOWER}1"))
}

fn solution(code: String) -> String {
    let mut mode = 0;
    let mut kept = String::new();
    for (at, symbol) in code.char_indices() {
        if symbol == '1' {
            mode = 1 - mode;
        } else if at % 2 == mode {
            kept.push(symbol);
        }
    }
    if kept.is_empty() {
        "EMPTY".to_string()
    } else {
        kept
    }
}
