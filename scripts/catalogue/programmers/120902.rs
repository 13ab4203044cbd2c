//! # 문자열 계산하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 5..=100;
const TERM: RangeInclusive<i32> = 1..=20_000;
const LIMIT: i64 = 100_000;

fn generate(draw: &mut Draw) -> String {
    let count = draw.size(1..=11);
    let expression = |draw: &mut Draw| {
        let first = draw.log_uniform(TERM).to_string();
        (0..count).fold(first, |text, _| {
            text + draw.pick(&[" + ", " - "]) + &draw.log_uniform(TERM).to_string()
        })
    };
    draw.until(expression, |text| validate(text.clone()).is_ok())
}

fn evaluate(text: &str) -> Result<i64, String> {
    let mut total = 0;
    for pair in Vec::from_iter(["+"].into_iter().chain(text.split(' '))).chunks(2) {
        let [sign @ ("+" | "-"), word] = *pair else {
            return Err("numbers and signs must come by turns".to_string());
        };
        rule(!word.starts_with(['0', '+']), "a number must start with 1 to 9")?;
        let term = read_number(word)?;
        within("a number", term, TERM)?;
        total += if sign == "+" { term } else { -term };
        within("a running total", total, -LIMIT..=LIMIT)?;
    }
    Ok(total)
}

fn validate(my_string: String) -> Validity {
    text_within("my_string", &my_string, LENGTH, "0123456789+- ")?;
    rule(my_string.contains(' '), "there must be an operator")?;
    within("the result", evaluate(&my_string)?, 1..=LIMIT)
}

fn solution(my_string: String) -> i32 {
    evaluate(&my_string).unwrap() as i32
}
