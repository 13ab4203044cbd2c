//! # 다항식 더하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=49;
const NUMBER: RangeInclusive<i64> = 1..=99;

fn generate(draw: &mut Draw) -> String {
    let linear = draw.kind(&[0.5, 1.0, 0.5, 0.0]);
    let mut terms = draw.list_of(1..=13, |draw| {
        let number = draw.log_uniform(NUMBER);
        if draw.chance(linear) {
            times_x(number)
        } else {
            number.to_string()
        }
    });
    while terms.join(" + ").len() > *LENGTH.end() {
        terms.pop();
    }
    terms.join(" + ")
}

fn times_x(coefficient: i64) -> String {
    if coefficient == 1 {
        "x".to_string()
    } else {
        format!("{coefficient}x")
    }
}

fn number(term: &str) -> Result<i64, String> {
    if term == "x" {
        Ok(1)
    } else {
        read_number(term.strip_suffix('x').unwrap_or(term))
    }
}

fn validate(polynomial: String) -> Validity {
    text_within("polynomial", &polynomial, LENGTH, "0123456789x +")?;
    polynomial.split(" + ").try_for_each(|term| {
        let number = number(term)?;
        within("a number", number, NUMBER)?;
        rule(
            term == number.to_string() || term == times_x(number),
            "a term must be in its shortest form",
        )
    })
}

fn solution(polynomial: String) -> String {
    let [coefficient, constant] = [true, false].map(|is_linear| {
        let terms = polynomial.split(" + ").filter(|term| term.ends_with('x') == is_linear);
        terms.flat_map(number).sum::<i64>()
    });
    match (coefficient, constant) {
        (0, _) => constant.to_string(),
        (_, 0) => times_x(coefficient),
        _ => format!("{} + {constant}", times_x(coefficient)),
    }
}
