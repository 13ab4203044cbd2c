//! # [카카오 인턴] 수식 최대화
//!
//! - level: 2
//! - set: 2020 카카오 인턴십
//!
//! For each order of the operators, split at the weakest one. Assumed: no value exceeds 2⁵³, since
//! the site takes JavaScript too.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 3..=100;
const OPERAND: RangeInclusive<i64> = 0..=999;
const OPERATORS: [char; 3] = ['+', '-', '*'];

fn generate(draw: &mut Draw) -> String {
    let operators = draw.kind(&["+-*", "+-*", "++--*", "+-", "-*", "+*", "-", "*"]);
    let highest = draw.pick(&[9, 99, *OPERAND.end(), *OPERAND.end()]);
    let mut expression = draw.int(0..=highest).to_string();
    for _ in 0..draw.size(1..=LENGTH.end() / 2) {
        let longer = format!("{expression}{}{}", draw.string(1, operators), draw.int(0..=highest));
        if LENGTH.contains(&longer.len()) && best(&longer, 1 << 53).is_some() {
            expression = longer;
        }
    }
    expression
}

/// `None` if any value on the way is beyond the limit.
fn value(expression: &str, order: &[usize], limit: i128) -> Option<i128> {
    let Some((&weakest, rest)) = order.split_first() else {
        return expression.parse().ok();
    };
    let operator = OPERATORS[weakest];
    let mut parts = expression.split(operator).map(|part| value(part, rest, limit));
    let first = parts.next()??;
    parts.try_fold(first, |left, right| {
        let result = match operator {
            '+' => left + right?,
            '-' => left - right?,
            _ => left * right?,
        };
        (result.abs() <= limit).then_some(result)
    })
}

fn best(expression: &str, limit: i64) -> Option<i64> {
    permutations(OPERATORS.len()).iter().try_fold(0, |most, order| {
        Some(most.max(value(expression, order, limit.into())?.abs() as i64))
    })
}

fn validate(expression: String) -> Validity {
    text_within("expression", &expression, LENGTH, "0123456789+-*")?;
    rule(expression.contains(OPERATORS), "expression must have an operator")?;
    for operand in expression.split(OPERATORS) {
        within("an operand", read_number(operand)?, OPERAND)?;
    }
    rule(best(&expression, i64::MAX).is_some(), "every value on the way must fit 64 bits")
}

fn solution(expression: String) -> i64 {
    best(&expression, i64::MAX).unwrap()
}
