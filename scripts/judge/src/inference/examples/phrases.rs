//! The stock phrases by which a line that was not understood still tells that a pattern is meant.

use crate::inference::bounds::Bounds;
use crate::inference::facts::{Constraint, Fact, Field, Quantity};

pub const DISTINCT: &str =
    "중복|서로다|모두다|한번씩|한번만|유일|겹치|겹칠|같은|두번|≠|distinct|unique|different|duplicate";
pub const SORTED: &str = "오름차순|정렬되어|정렬된|시간순|sorted|ascending|increasing";
pub const UPPER_BOUND: &str = "최대|이하|미만|≤|<|atmost|maximum";
pub const FIXED_CELL: &str = "시작|처음|출발|도착|상단|하단|[0]|start";
/// A line with one of these allows what it names.
const ALLOWS: &str = "있을수|같을수|될수있|않을수|maybe|canbe|notnecessarily";

fn has_any(line: &Constraint, words: &str) -> bool {
    let joined = line.text.to_lowercase().replace(' ', "");
    words.split('|').any(|word| joined.contains(word))
}

/// Whether a line that may be about a field has one of these words, parted by `|`.
pub fn are_said(bounds: &Bounds, field: Field, words: &str) -> bool {
    let says = |line: &Constraint| has_any(line, words) && !has_any(line, ALLOWS);
    // `1명 이상 n명 이하이고 중복되는 번호는 없습니다` is not about `n`.
    let names_no_list = |line: &Constraint| {
        line.subjects.iter().all(|it| bounds.shapes[it.parameter].lengths() == 0)
    };
    bounds.unread().any(|line| (line.may_be_about(field) || names_no_list(line)) && says(line))
}

pub fn allow_repeats(bounds: &Bounds, field: Field) -> bool {
    let says = |line: &Constraint| has_any(line, DISTINCT) && has_any(line, ALLOWS);
    bounds.unread().any(|line| line.may_be_about(field) && says(line))
}

/// Keeps a number even, odd or a multiple, where a line has the word and the examples agree.
pub fn add_remainders(bounds: &mut Bounds) {
    for line in Vec::from_iter(bounds.unread().filter(|line| !line.subjects.is_empty()).cloned()) {
        let Some((divisor, remainder)) = remainder_in(&line) else { continue };
        let is_meant = |of: &Quantity| of.field().is_some_and(|field| line.may_be_about(field));
        for of in bounds.quantities().into_iter().filter(is_meant) {
            let sentence = format!("{} % {divisor} is {remainder}", bounds.describe(of));
            bounds.add_pattern(&sentence, vec![Fact::Remainder { of, divisor, remainder }]);
        }
    }
}

fn remainder_in(line: &Constraint) -> Option<(i128, i128)> {
    let words = Vec::from_iter(line.text.split(|symbol: char| !symbol.is_alphanumeric()));
    let divisor = words.windows(3).find_map(|three| match three {
        ["multiple", "of", divisor] => divisor.parse().ok(),
        _ => None,
    });
    let divisor = divisor.or(words.windows(2).find_map(|two| {
        two[0].strip_suffix('의').filter(|_| two[1].starts_with("배수"))?.parse().ok()
    }));
    let has = |korean: &str, english: &str| line.text.contains(korean) || words.contains(&english);
    match divisor {
        Some(divisor @ 2..=1_000_000) => Some((divisor, 0)),
        _ if has("짝수", "even") => Some((2, 0)),
        _ => has("홀수", "odd").then_some((2, 1)),
    }
}
