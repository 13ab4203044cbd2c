//! # OX퀴즈
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const QUESTIONS: RangeInclusive<usize> = 1..=10;
const OPERAND: RangeInclusive<i64> = -10_000..=10_000;
const RESULT: RangeInclusive<i64> = -20_000..=20_000;

fn generate(draw: &mut Draw) -> Vec<String> {
    draw.list_of(QUESTIONS, |draw| {
        let (x, y, any) = (draw.int(OPERAND), draw.int(OPERAND), draw.int(RESULT));
        let (operator, right) = draw.pick(&[('+', x + y), ('-', x - y)]);
        let z = draw.pick(&[right, right, x + y, x - y, -right, any]);
        format!("{x} {operator} {y} = {z}")
    })
}

fn is_right(question: &str) -> Result<bool, String> {
    let [x, operator @ ("+" | "-"), y, "=", z] = Vec::from_iter(question.split(' '))[..] else {
        return Err(format!("{question:?} is not X + Y = Z or X - Y = Z"));
    };
    let is_padded = |word: &&str| *word != "0" && word.trim_start_matches('-').starts_with('0');
    rule(![x, y, z].iter().any(is_padded), "only 0 may start with 0")?;
    let (x, y, z) = (read_number(x)?, read_number(y)?, read_number(z)?);
    each_within("X and Y", &[x, y], OPERAND)?;
    within("Z", z, RESULT)?;
    Ok(z == if operator == "+" { x + y } else { x - y })
}

fn validate(quiz: Vec<String>) -> Validity {
    length_within("quiz", &quiz, QUESTIONS)?;
    quiz.iter().try_for_each(|question| is_right(question).map(drop))
}

fn solution(quiz: Vec<String>) -> Vec<String> {
    let mark = |question: &String| if is_right(question).unwrap() { "O" } else { "X" };
    quiz.iter().map(mark).map(String::from).collect()
}
