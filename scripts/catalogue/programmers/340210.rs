//! # [PCCP 기출문제] 4번 / 수식 복원하기
//!
//! - level: 3
//! - set: PCCP 기출문제
//!
//! Keep the bases in which every expression holds. The digits of those with an X count too.

use crate::entry::*;
use std::collections::HashSet;

const EXPRESSIONS: RangeInclusive<usize> = 2..=100;
const BASE: RangeInclusive<u32> = 2..=9;

fn generate(draw: &mut Draw) -> Vec<String> {
    let base = draw.int(BASE);
    // Low digits and few results leave several bases open.
    let digits = if draw.chance(0.5) { base } else { draw.int(2..=base) };
    let erasing = draw.kind(&[0.5, 0.9, 0.2, 1.0]);
    let number = |draw: &mut Draw| {
        draw.int(0..digits) + if draw.chance(0.6) { base * draw.int(0..digits) } else { 0 }
    };
    let count = draw.size(EXPRESSIONS);
    let surely_erased = draw.int(0..count);
    let expression = |at: usize| {
        let (a, b) = (number(draw), number(draw));
        let (sign, numbers) =
            draw.pick(&[('+', [a, b, a + b]), ('-', [a.max(b), a.min(b), a.abs_diff(b)])]);
        let [a, b, c] = numbers.map(|number| written(number, base));
        let is_erased = at == surely_erased || draw.chance(erasing);
        format!("{a} {sign} {b} = {}", if is_erased { "X" } else { &c })
    };
    (0..count).map(expression).collect()
}

fn written(number: u32, base: u32) -> String {
    let front = if number < base { String::new() } else { written(number / base, base) };
    format!("{front}{}", number % base)
}

/// There is none if the expression cannot hold in this base.
fn result(expression: &str, base: u32) -> Option<String> {
    let [a, sign, b, "=", c] = Vec::from_iter(expression.split(' '))[..] else { return None };
    let read = |word: &str| u32::from_str_radix(word, base).ok().filter(|_| word.len() <= 2);
    let value = match sign {
        "+" => read(a)? + read(b)?,
        "-" => read(a)?.checked_sub(read(b)?)?,
        _ => return None,
    };
    Some(written(value, base)).filter(|result| c == "X" || c == result)
}

fn possible_bases(expressions: &[String]) -> Vec<u32> {
    BASE.filter(|&base| expressions.iter().all(|it| result(it, base).is_some())).collect()
}

fn validate(expressions: Vec<String>) -> Validity {
    length_within("expressions", &expressions, EXPRESSIONS)?;
    rule(expressions.iter().any(|it| it.ends_with('X')), "some result must be X")?;
    let reason = "in some base, each must be a true A + B = C or A - B = C, with A and B of up to two digits";
    rule(!possible_bases(&expressions).is_empty(), reason)
}

fn solution(expressions: Vec<String>) -> Vec<String> {
    let bases = possible_bases(&expressions);
    let restored = |expression: &String| {
        let results: HashSet<_> =
            bases.iter().filter_map(|&base| result(expression, base)).collect();
        match &Vec::from_iter(results)[..] {
            [only] => expression.replace('X', only),
            _ => expression.replace('X', "?"),
        }
    };
    expressions.iter().filter(|it| it.ends_with('X')).map(restored).collect()
}
