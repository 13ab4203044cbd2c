//! # 간단한 식 계산하기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const OPERAND: RangeInclusive<i32> = 0..=40_000;

fn generate(draw: &mut Draw) -> String {
    format!("{} {} {}", draw.int(OPERAND), draw.kind(&["*", "+", "-"]), draw.int(OPERAND))
}

fn validate(binomial: String) -> Validity {
    let [a, "+" | "-" | "*", b] = Vec::from_iter(binomial.split(' '))[..] else {
        return Err("binomial must be two numbers with +, - or * between".to_string());
    };
    [a, b].into_iter().try_for_each(|word| {
        let number = read_number(word)?;
        rule(number.to_string() == word, "a number may have no sign and no leading 0")?;
        within("a number", number, OPERAND)
    })
}

fn solution(binomial: String) -> i32 {
    let words = Vec::from_iter(binomial.split(' '));
    let [a, b] = [words[0], words[2]].map(|word| word.parse::<i32>().unwrap());
    match words[1] {
        "+" => a + b,
        "-" => a - b,
        _ => a * b,
    }
}
